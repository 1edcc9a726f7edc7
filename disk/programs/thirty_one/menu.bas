# MENU 128: runs Thirty-One, and copies both of its programs, and itself, to another disk.

include "memory.bas"

const program_start = $1c01
const load_end = 174
const fire = 128

  drive = peek(last_device) : if drive < 8 then drive = 8
  other_drive = 9 : if drive = 9 then other_drive = 8
  color background, brown : color foreground, brown : color border, brown
  bank 15 : poke text_layout, with_rom_font

menu:
  gosub show_heading
  t$ = "1" : label$ = "play thirty-one (or fire)" : gosub show_choice
  t$ = "2" : label$ = "copy it to drive" + str$(other_drive) : gosub show_choice
  t$ = "3" : label$ = "copy it by swapping disks" : gosub show_choice
  t$ = "4" : label$ = "quit" : gosub show_choice
  print "{down}{yel}     plug a joystick into port 2."
choose:
  get key$ : if joy(2) >= fire then key$ = "1"
  on val(key$) goto start_game, copy_to_other_drive, copy_by_swapping, leave
  goto choose

start_game:
  run (card_maker$), u(drive)

leave:
  color background, dark_grey : color border, light_green
  print "{clr}{lgrn}";
  graphic clr
  end

copy_to_other_drive:
  target = other_drive : trap disk_trouble
  gosub read_programs
  goto write_programs

copy_by_swapping:
  target = drive : trap disk_trouble
  gosub read_programs
  print "{down}{yel}  put a formatted disk in drive" str$(drive) ","
  print "  then press a key."
  gosub wait_for_key
  goto write_programs

# Both are held at their own address, one in each bank, so that the copies are the same to the byte.
# In bank 0 that is the bitmap's place, which GRAPHIC moves the menu out of. In bank 1 it lies between this program's
# variables and its strings.
read_programs:
  graphic 1, 1 : graphic 0
  gosub show_heading
  print "{wht}  reading both programs..."
  bload (card_maker$), b0, p(program_start), u(drive) : gosub find_end : cards_end = t
  bload (game$), b1, p(program_start), u(drive) : gosub find_end : game_end = t
  return

find_end:
  t = peek(load_end) + 256 * peek(load_end + 1)
  return

write_programs:
  print "{down}{wht}  writing to drive" str$(target) "...{down}"
  failed = 0
  bsave (card_maker$), b0, p(program_start) to p(cards_end), u(target) : t$ = card_maker$ : gosub report
  bsave (game$), b1, p(program_start) to p(game_end), u(target) : t$ = game$ : gosub report
  # Back in its usual place, the menu saves as it was loaded.
  graphic clr : dsave (menu$), u(target) : t$ = menu$ : gosub report
  if failed then not_copied
  print "{down}{lgrn}  both programs are on the new disk."
  goto finished

# In: t$
report:
  status$ = "copied" : if ds >= first_disk_error then status$ = ds$ : failed = failed + 1
  print "  " t$ tab(14) status$
  return

disk_trouble:
  print "{down}{wht}  " err$(er)
  resume not_copied
not_copied:
  print "{down}{lred}  the copy is not complete."
finished:
  trap
  print "{down}{yel}  press a key for the menu."
  gosub wait_for_key
  goto menu

wait_for_key:
  get key$ : if key$ = "" then wait_for_key
  return

show_heading:
  print "{clr}{swuc}{2 down}{yel}     ╭────────────────────────────╮"
  print "     │{28 space}│"
  print "     │   {wht}♠ {lred}♥    {wht}menu 128    {lred}♦ {wht}♣   {yel}│"
  print "     │{28 space}│"
  print "     ╰────────────────────────────╯{2 down}"
  return

# In: t$, label$
show_choice:
  print "     {yel}{rvon} " t$ " {rvof}{wht}  " label$ "{down}"
  return
