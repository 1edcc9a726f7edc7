# The three lines at the foot of the screen: what just happened, what to do now, and the keys on offer.

# Keys that were typed while the game was busy are dropped, lest they discard a card or wipe a score.
# In: prompt$, keys$
show_offer:
  print down$ on_panel$ " " keys$ left$(blank$, 38 - len(keys$));
  if was_busy then was_busy = 0 : poke keys_waiting, 0
show_prompt:
  t$ = prompt$ : print "{blk}";
  goto show_band

# In: t$
refuse:
  refused = true : print "{red}";
  goto show_band

clear_keys:
  print down$ on_panel$ left$(blank$, 39); : was_busy = true
  return

show_thinking:
  print down$ on_panel$ " in your turn, (a) arranges your cards {pur}"; : was_busy = true
  t$ = "ginny is thinking..."
  goto show_band

# A sign that the game is at work and wants no key.  In: t$
show_busy:
  gosub clear_keys : print "{pur}";
# In: t$, and the colour to print in
show_band:
  print left$(down$, 24) "{rvon} " t$ left$(blank$, 39 - len(t$));
  return

show_news:
  gosub start_news
  if knocker = you then
    if laid_count then
      print "ginny laid off";
      for i = 0 to laid_count - 1 : print " "; : card = lay_offs(i) : gosub say_card : next
    else if your_count then
      print "you knocked with" str$(your_count);
    else
      print "you went gin";
    end if
  else if laid_count then
    print "you laid off "; : card = lay_offs(laid_count - 1) : gosub say_card
  else if turn = 0 then
    print "ginny dealt, so you discard first";
  else
    gosub say_her_turn
  end if
end_news:
  print left$(blank$, 40 - pos(0));
  return

clear_news:
  gosub start_news
  goto end_news

start_news:
  print left$(down$, 23) on_panel$ " ";
  return

say_her_turn:
  if took then
    print "ginny took "; : card = took : gosub say_card
  else if drew then
    print "ginny drew";
  else
    print "ginny played first";
  end if
  if knocker = nobody then print " and discarded "; : card = thrown : goto say_card
  if her_count then print " and knocked with" str$(her_count); : return
  print " and went gin";
  return
