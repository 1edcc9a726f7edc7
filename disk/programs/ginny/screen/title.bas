# The title screen.

show_title:
  gosub show_logo
  count = 10 : gosub felt_rows
  print " a reconstruction, from its manual, of  " blank$;
  print " ginny64 by royal c. jones, loadstar 22 " blank$;
  for slot = first_title_slot to last_slot : gosub show_slot : next
  return

show_level:
  gosub show_heading
  gosub start_news
  if is_expert then print "(e)xpert ginny: on"; else print "(e)xpert ginny: off";
  goto end_news

# Starts a page, and leaves the print position below the logo.
#
#   ◢███ █ █◣ █ █◣ █ █   █  ◢███   ◢█
#   █    █ ██◣█ ██◣█ █◣ ◢█  █     ◢◤█
#   █ ██ █ █◥██ █◥██ ◥███◤  ███◣ ◢◤ █
#   █  █ █ █ ◥█ █ ◥█   █    █  █ ████
#   ◥███ █ █  █ █  █   █    ◥██◤    █
show_logo:
  gosub start_page
  t$ = "{red} {rvon}◤   {rvof} {rvon} {rvof} {rvon} ◥{rvof} {rvon} {rvof} " + \
    "{rvon} ◥{rvof} {rvon} {rvof} {rvon} {rvof}   {rvon} {rvof}  " + \
    "{blk}{rvon}◤   {rvof}   {rvon}◤ "
  gosub sheet_line
  t$ = "{red} {rvon} {rvof}    {rvon} {rvof} {rvon}  ◥ {rvof} " + \
    "{rvon}  ◥ {rvof} {rvon} ◥{rvof} {rvon}◤ {rvof}  " + \
    "{blk}{rvon} {rvof}     {rvon}◤{rvof}◤{rvon} "
  gosub sheet_line
  t$ = "{red} {rvon} {rvof} {rvon}  {rvof} {rvon} {rvof} {rvon} {rvof}◥" + \
    "{rvon}  {rvof} {rvon} {rvof}◥{rvon}  {rvof} ◥{rvon}   {rvof}◤  " + \
    "{blk}{rvon}   ◥{rvof} {rvon}◤{rvof}◤ {rvon} "
  gosub sheet_line
  t$ = "{red} {rvon} {rvof}  {rvon} {rvof} {rvon} {rvof} {rvon} {rvof} ◥" + \
    "{rvon} {rvof} {rvon} {rvof} ◥{rvon} {rvof}   {rvon} {rvof}    " + \
    "{blk}{rvon} {rvof}  {rvon} {rvof} {rvon}    "
  gosub sheet_line
  t$ = "{red} ◥{rvon}   {rvof} {rvon} {rvof} {rvon} {rvof}  {rvon} " + \
    "{rvof} {rvon} {rvof}  {rvon} {rvof}   {rvon} {rvof}    " + \
    "{blk}◥{rvon}  {rvof}◤    {rvon} "
  gosub sheet_line
  goto sheet_bottom

start_page:
  gosub show_heading
  gosub clear_news
  indent = 1 : print "{home}{down}";
  goto sheet_top
