# What the three programs agree on: their names, and where the cards are kept.

const menu$ = "menu 128"
const card_maker$ = "31 cards"
const game$ = "thirty-one"

const first_disk_error = 20
const last_device = 186
const basic_start_page = 46
const page_above_bitmap = $40

# The character set lies where the bitmap would, which BASIC keeps free after a GRAPHIC 1.
const font = $2000
const cards_are_made = font + 2048
const maker_mark = 31

const text_layout = $0a2c   # the editor's copy of the VIC's register
const with_rom_font = $14
const with_our_font = $18

# COLOR and SPRITE count colours from 1.
const black = 1, white = 2, yellow = 8, brown = 10, dark_grey = 12, light_green = 14
const background = 0, foreground = 1, border = 4
