# Who pays for a finished hand.  Out: stake(seat), others_pay (there is a winner), rival (the best hand but the
# knocker's), verdict$ and remark$

score_hand:
  rival = 0 : others_pay = has_thirty_one
  name$ = "your" : if knocker > you then name$ = name$(knocker) + "'s"
  for seat = you to last_seat
    stake(seat) = 0 : if seat <> knocker and worth(seat) > rival then rival = worth(seat)
  next
  if has_thirty_one then
    t$ = ""
    for seat = you to last_seat
      if worth(seat) < thirty_one then stake(seat) = thirty_one_stake else t$ = t$ + " & " + name$(seat)
    next
    verdict$ = mid$(t$, 4) + " got 31: the others lose 1"
    if knocker <> nobody then remark$ = "a 31 cancels " + name$ + " knock"
    return
  end if
  if knocker = nobody then verdict$ = "stalemate: no cards are left to draw" : return

  verdict$ = name$ + " knock "
  if worth(knocker) > rival then
    verdict$ = verdict$ + "wins: the others lose 2" : others_pay = 1
    for seat = you to last_seat
      if seat <> knocker then stake(seat) = knock_stake
    next
    return
  end if
  t$ = "beaten" : if worth(knocker) = rival then t$ = "tied"
  verdict$ = verdict$ + "is " + t$ + ", and costs 2" : stake(knocker) = knock_stake
  return

# A stake is 0 from here on for a seat that was already out.  Out: score()
pay_stakes:
  for seat = you to last_seat
    if score(seat) = 0 then stake(seat) = 0
    score(seat) = score(seat) - stake(seat) : if score(seat) < 0 then score(seat) = 0
  next
  return
