"""The C128's keys, memory, speeds and limits, through BASIC. Each test also holds on Commodore's ROMs."""

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C128
from knockbridge.harness.failures import MachineHalted


@pytest.fixture
def machine(roms, compiled_core):
    with C128(roms=roms) as machine:
        yield machine


def run(machine, *lines, wait=True):
    machine.run("".join(f"{number} {line}\n" for number, line in enumerate(lines, 1)), wait=wait)


def tap(machine, key):
    with machine.hold(key):
        machine.advance(0.06)
    machine.advance(0.5)


def test_the_extra_keys_give_their_codes(machine):
    codes = {"tab": 9, "esc": 27, "linefeed": 10, "padenter": 13, "pad7": 55, "pad.": 46, "padup": 145, "padright": 29}
    run(machine, "getkey a$:a=asc(a$):goto 1")
    for key, code in codes.items():
        machine.press(key)
        assert machine.variables["a"] == code, key


def test_a_function_key_types_its_text(machine):
    run(machine, 'key 3,"ada"+chr$(13):input n$')
    machine.press("f3")
    assert machine.variables["n$"].lower() == "ada"


def test_shift_with_the_commodore_key_swaps_the_case_once_however_long_it_is_held(machine):
    with machine.hold("shift+cbm"):
        for _ in range(5):
            machine.advance(0.02)
        for _ in range(5):
            machine.advance(0.02)
            assert machine.screen.lower_case


def test_no_scroll_holds_the_output_until_another_key(machine):
    run(machine, "for i=1 to 100:print i:next", wait=False)
    machine.advance(0.5)
    tap(machine, "noscroll")
    machine.advance(10)
    assert machine.variables["i"] < 100
    machine.press("space")
    assert machine.variables["i"] == 101


@pytest.mark.parametrize("port", [1, 2])
def test_joy_counts_the_directions_clockwise(machine, port):
    run(machine, f"get a$:j=joy({port}):goto 1")
    for push, number in {"up": 1, "up+right": 2, "down": 5, "left": 7, "fire": 128, "down+left+fire": 134}.items():
        with machine.hold(joystick=push, port=port):
            machine.advance(0.2)
            assert machine.variables["j"] == number


@pytest.mark.parametrize("statement", ["sleep 9", "getkey a$"])
def test_stop_is_trapped_in_a_statement_that_waits(machine, statement):
    run(machine, f"trap 2:{statement}:a=1:end", "e=er:resume next", wait=False)
    machine.advance(1)
    tap(machine, "stop")
    assert (machine.variables["e"], machine.variables["a"]) == (30, 1)


def test_stop_with_restore_ends_graphics_and_speed_but_keeps_variables(machine):
    run(machine, "graphic 1,1:a=5:fast:do:get a$:loop")
    machine.press("stop+restore")
    machine.type("g=rgr(0):s=peek(53296)and 1\r")
    assert [machine.variables[name] for name in "ags"] == [5, 0, 0]


def test_fast_about_doubles_the_speed(machine):
    loop = "t=ti:for i=1 to 2000:next"
    run(machine, f"{loop}:s=ti-t", f"fast:{loop}:f=ti-t:slow")
    assert 1.9 < machine.variables["s"] / machine.variables["f"] < 2.4


def test_the_banks_share_their_lowest_kib_and_nothing_else(machine):
    run(machine, "bank 0:poke 1000,1:poke 50000,2:bank 1:poke 1000,3:poke 50000,4:bank 0:a=peek(1000):b=peek(50000)")
    assert (machine.variables["a"], machine.variables["b"], machine.peek(50000, bank=1)) == (3, 2, 4)


def test_the_mmu_can_make_the_top_of_memory_common(machine):
    run(machine, "bank 0:poke 65000,7:bank 15:poke 54534,12:bank 1:a=peek(65000):bank 15:poke 54534,4")
    assert machine.variables["a"] == 7


def test_the_vdc_is_ready_and_keeps_its_registers(machine):
    run(machine, "poke 54784,26:wait 54784,128:poke 54785,77:poke 54784,1:poke 54784,26:a=peek(54785)")
    assert machine.variables["a"] == 77


def test_drive_9_has_a_disk_of_its_own(machine):
    for drive in (8, 9):
        machine.insert(Image.blank("d81"), drive=drive)
    run(machine, 'dopen#1,"note",w,u9:print#1,"hi":dclose u9')
    assert machine.disk(drive=9).read("note") == b"HI\r"
    assert machine.disk(drive=8).files() == []


@pytest.mark.parametrize(
    ("statement", "limit"),
    [
        ("poke 54533,176", "Z80"),
        ("go 64", "C64 mode"),
    ],
)
def test_a_limit_of_the_machine_is_named(machine, statement, limit):
    with pytest.raises(MachineHalted, match=limit):
        run(machine, statement)
