; Where the C64's KERNAL keeps what the C128's keeps elsewhere.

tape_motor_lock       = $C0
open_file_numbers     = $0259
open_file_devices     = $0263
open_file_secondaries = $026D
memory_bottom         = $0281
memory_top            = $0283
bus_timeout_flag      = $0285
nmi_sources           = $02A1
is_pal                = $02A6
tape_buffer           = $033C

CARTRIDGE_COLD_START = $8000
CARTRIDGE_WARM_START = $8002
CARTRIDGE_SIGNATURE  = $8004
BASIC_COLD_VECTOR    = $A000
BASIC_WARM_VECTOR    = $A002

FIRST_CHIP = $DC00                      ; what IOBASE reports
