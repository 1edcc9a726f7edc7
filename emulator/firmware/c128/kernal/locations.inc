; The C128 KERNAL's own locations.

; The registers for JSRFAR and JMPFAR.
far_bank    = $02
far_address = $03           ; high byte first
far_status  = $05
far_a       = $06
far_x       = $07
far_y       = $08
far_stack   = $09

transfer_bank     = $C6     ; for LOAD and SAVE
file_name_bank    = $C7
rs232_buffer_pointers = $C8
inline_text       = $CE     ; PRIMM's pointer

; The routines in common RAM, and where each takes the address of its pointer.
FETCH           = $02A2
fetch_pointer   = $02AA
STASH           = $02AF
stash_pointer   = $02B9
CMPARE          = $02BE
compare_pointer = $02C8
JSRFAR_IN_RAM   = $02CD
JMPFAR_IN_RAM   = $02E3

open_file_numbers     = $0362
open_file_devices     = $036C
open_file_secondaries = $0376

restart_vector   = $0A00    ; BASIC's cold start, and once it has run its warm start
memory_ready     = $0A02
is_pal           = $0A03
init_status      = $0A04    ; bit 0: call BASIC each jiffy; bit 6: the keys are set up; bit 7: so is the VDC
memory_bottom    = $0A05
memory_top       = $0A07
bus_timeout_flag = $0A0E
rs232_interrupts = $0A0F
fast_bus_flag    = $0A1C    ; bit 6: the drive answers on the fast bus
jiffy_countdown  = $0A1D    ; three bytes, lowest first; goes down by one each frame
file_name_saved_x = $0A35
pal_countdown    = $0A36
saved_speed      = $0A37
saved_sprites    = $0A38
keep_speed       = $0A3A    ; not 0: the bus leaves the speed and the sprites alone
current_function_rom = $0AC0
function_rom_ids = $0AC1    ; for each slot; 0 if it is empty
tape_buffer      = $0B00

FUNCTION_ROM_SLOTS  = 4
RS232_INPUT_BUFFER  = $0C00
RS232_OUTPUT_BUFFER = $0D00

IO_OUT_OF_MEMORY = 16

BASIC_COLD_ENTRY = $4000
BASIC_WARM_ENTRY = $4003
BASIC_IRQ_ENTRY  = $4006
MONITOR_BREAK    = $B003
MONITOR_COMMAND  = $B006

FIRST_CHIP     = $D000                  ; what IOBASE reports
VIC_EXTRA_KEYS = $D02F
VIC_SPEED      = $D030
MMU_REGISTERS  = $D500
MMU_MODE       = $D505
MMU_CONFIG     = $FF00
REU_COMMAND    = $DF01
SYSTEM_CONFIG  = $00        ; bank 15

; The C128's part of the jump table.
CLOSE_ALL  = $FF4A
C64_MODE   = $FF4D
DMA_CALL   = $FF50
BOOT_CALL  = $FF53
PHOENIX    = $FF56
LKUPLA     = $FF59
LKUPSA     = $FF5C
SWAPPER    = $FF5F
DLCHR      = $FF62
PFKEY      = $FF65
SETBNK     = $FF68
GETCFG     = $FF6B
JSRFAR     = $FF6E
JMPFAR     = $FF71
INDFET     = $FF74
INDSTA     = $FF77
INDCMP     = $FF7A
PRIMM      = $FF7D
