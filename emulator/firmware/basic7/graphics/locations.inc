; What the drawing statements keep. Coordinates are signed words.

has_graphics_area = $76         ; $FF once the program has moved up to make room for the bitmap
color_source      = $83         ; 0 background, 1 foreground, 2 and 3 the multicolours
multicolor_1      = $84
multicolor_2      = $85
foreground_color  = $86
x_scale           = $87         ; fractions of 65536
y_scale           = $89
paint_mode        = $8B
pixel_pointer     = $8C         ; a byte of the bitmap
cell_offset       = $8E         ; the number of its cell
hires_colors      = $03E2       ; a cell's colours: foreground and background
multi_colors      = $03E3       ; foreground and multicolour 1

pixel_x           = $1131       ; the pixel cursor
pixel_y           = $1133
point_x           = $1135       ; the point last read, and where a line goes to
point_y           = $1137
point_relative    = $1139       ; bit 6: x is an offset; bit 7: y is
line_work         = $113A       ; eleven bytes
angle_quadrant    = $1149
angle_sine        = $114A       ; magnitudes, as fractions of 65536
angle_cosine      = $114C
figure_work       = $114E       ; 28 bytes, for whichever statement is running
scale_on          = $116A
double_width      = $116B
box_filling       = $116C       ; also doubles the width
pixel_mask        = $116D
graphics_work_end = $116E       ; the last byte that a cold start clears
lower_case_page   = $11EB       ; where CHAR finds its glyphs
upper_case_page   = $11EC

BITMAP_COLORS  = $1C00
BITMAP         = $2000
BITMAP_WIDTH   = 320
BITMAP_HEIGHT  = 200
VIC_BORDER     = $D020
VIC_BACKGROUND = $D021
