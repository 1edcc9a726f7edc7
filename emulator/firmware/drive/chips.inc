; The 1541's two VIAs: one for the serial bus, and one for the mechanism.

BUS_VIA                 = $1800
DISK_VIA                = $1C00

VIA_PORT_A              = 1
VIA_DIRECTION_B         = 2
VIA_DIRECTION_A         = 3
VIA_TIMER_LOW           = 4
VIA_TIMER_HIGH          = 5
VIA_LATCH_LOW           = 6
VIA_LATCH_HIGH          = 7
VIA_AUXILIARY           = 11
VIA_CONTROL             = 12
VIA_FLAGS               = 13
VIA_INTERRUPTS          = 14

ENABLE_INTERRUPTS       = $80
ALL_INTERRUPTS          = $7F
TIMER_INTERRUPT         = $40
ATN_INTERRUPT           = $02

; A set bit stands for a line that is pulled low.
BUS_PORT                = BUS_VIA
DATA_IN                 = $01
DATA_OUT                = $02
CLOCK_IN                = $04
CLOCK_OUT               = $08
ATN_ACKNOWLEDGE         = $10   ; while it differs from ATN, the hardware pulls the data line
DEVICE_JUMPERS          = $60
ATN_IN                  = $80

DISK_PORT               = DISK_VIA      ; bit 7 is clear while a sync mark passes
STEPPER                 = $03
MOTOR                   = $04
LED                     = $08
WRITABLE                = $10
BIT_RATE                = $60

HEAD                    = DISK_VIA + VIA_PORT_A
HEAD_CONTROL            = DISK_VIA + VIA_CONTROL
BYTE_SETS_OVERFLOW      = $0E
READ_MODE               = $E0
WRITE_MODE              = $C0

.macro set_bits location, bits
        lda #bits
        ora location
        sta location
.endmacro

.macro clear_bits location, bits
        lda #<~(bits)
        and location
        sta location
.endmacro

; Wait for the next byte from the disk, and take it into A.
.macro read_head
        bvc *
        lda HEAD
        clv
.endmacro

; Hand A to the head, and wait until it has been taken.
.macro write_head
        sta HEAD
        clv
        bvc *
.endmacro
