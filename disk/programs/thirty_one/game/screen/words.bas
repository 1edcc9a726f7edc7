# The pointer's stops, the lines on the rail, and the three lines of each seat's plate.

const plate_width = 11

# At the calm pace, a computer player moves the pointer once it has been seen at its last place. What it does meanwhile
# takes no extra time, as the pause runs on the jiffy clock, and ends when that reaches its top bit.  In: place
point_next:
  if is_calm then wait jiffies, pause_end
point_first:
  movspr 1, tip_x(place), tip_y(place) : if is_calm then poke jiffies, pause_start
  return

# The last line of a plate.  In: seat, note$(seat)
show_note:
  t = first_plate + seat : char , column(t), row(t) + 2, note$(seat)
  return

# In: t$
show_hint:
  char , 1, 24, on_rail$ + left$(t$ + blank$, 38)
  return

# What is going on.  In: t$
show_news:
  char , 1, 23, on_rail$ + left$(t$ + blank$, 38)
  return

# In: seat
show_worth:
  note$(seat) = on_felt$ + left$("worth" + str$(worth(seat)) + "    ", plate_width)
  goto show_note
