"""Every byte below the BASIC program after the reset, against Commodore's ROMs."""

import pytest

from knockbridge.harness import C64, C128
from support import need_original_roms

# Where the two may differ, as ranges with their last address.
UNRELIABLE = {
    C64: {
        "BASIC's scratch, as printing the banner left it": "07-08 0D 17-1B 24-25 47 4D 5D 61-66 6F-72 FF-10A",
        "the end of CHRGET, which is our own code": "84-89",
        "the time since the reset": "A2 CD-CF 287",
        "the stack": "1D0-1FF",
        "the screen, with the banner": "400-7E7",
    },
    C128: {
        "the scratch of BASIC and the editor": "24-25 4F 77 8C-8D CE-CF DA 11C A31-A32",
        "what the original's look for a disk to boot leaves": "90-92 B7-BC BF-C1 100-10C 362 36C 376",
        "the time since the reset": "A2 A1D A26-A2A A36",
        "the stack": "1D0-1FF",
        "routines in common RAM, which are our own code": "2A2-2FB 386-3D1 3F0-3FE",
        "the screen, with the banner": "400-7E7",
        "tape and RS-232": "A0A A10-A13",
        "the 80-column editor's": "A3C-A6D",
        "what the original does not set, and ours clears": "1131-116D 121C-121F 122C 1233 125D 1262-1265 1272-1273",
        "the time left for a note, on a voice that is idle": "1227",
    },
}
PROGRAM_START = {C64: 0x0801, C128: 0x1C01}


def addresses(ranges):
    for text in ranges.split():
        first, _, last = text.partition("-")
        yield from range(int(first, 16), int(last or first, 16) + 1)


def system_area(kind, roms):
    with kind(roms=roms) as machine:
        return [machine.peek(address) for address in range(PROGRAM_START[kind] + 2)]


@pytest.mark.parametrize("kind", [C64, C128])
def test_the_system_area_holds_what_the_original_leaves(kind, compiled_core):
    original, ours = system_area(kind, need_original_roms()), system_area(kind, "ours")
    unreliable = {address for ranges in UNRELIABLE[kind].values() for address in addresses(ranges)}
    differing = {address for address, value in enumerate(original) if ours[address] != value}
    assert [f"${address:04X}" for address in sorted(differing - unreliable)] == []
