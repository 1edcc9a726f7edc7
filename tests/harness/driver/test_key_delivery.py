import pytest

from knockbridge.harness import C64, C128, BasicError, Failure, expect, replay

pytestmark = pytest.mark.usefixtures("compiled_core")
TEXT = "abbCCa"
LOG_KEYS = '10 get k$:if k$="" then 10\n20 s$=s$+k$:goto 10\n'


def scan_in_every(nth, machine):
    """Puts a handler at $1300 that passes on only every nth interrupt. Returns a line of BASIC that hooks it in."""
    usual = bytes([machine.peek(0x314), machine.peek(0x315)]).hex()
    skip = "ad0ddc 4c81ea" if isinstance(machine, C64) else "a901 8d19d0 4c33ff"
    machine.poke(0x1300, bytes.fromhex(f"c6fb 1007 a9{nth - 1:02x} 85fb 4c{usual} {skip}"))
    machine.poke(0x1340, bytes.fromhex("78 a900 85fb 8d1403 a913 8d1503 58 60"))
    return "5 sys 4928\n"


@pytest.mark.parametrize(
    "loop",
    [LOG_KEYS, "10 input s$\n", "10 j=peek(56320):get k$:s$=s$+k$:goto 10\n"],
    ids=["get", "input", "get and a joystick"],
)
@pytest.mark.parametrize("timer", [200, 255])
def test_no_key_is_lost_to_a_slow_timer(roms, loop, timer):
    with C64(roms=roms) as c64:
        c64.run(f"5 poke 56325,{timer}\n{loop}")
        c64.type(TEXT + "\r" * ("input" in loop))
        assert c64.variables["s$"] == TEXT


@pytest.mark.parametrize("kind", [C64, C128])
@pytest.mark.parametrize("nth", [7, 30])
def test_no_key_is_lost_to_a_handler_that_seldom_scans(kind, nth, roms):
    with kind(roms=roms) as machine:
        machine.run(scan_in_every(nth, machine) + LOG_KEYS)
        machine.type(TEXT)
        assert machine.variables["s$"] == TEXT


@pytest.mark.parametrize("wait", [True, False])
def test_a_program_that_reads_the_matrix_itself_sees_each_press_once_and_briefly(c64, wait):
    # With interrupts off, once a frame: count the frames in which a key is down, and how often one goes down.
    frame = "ad12d0 c964 d0f9 ad12d0 c964 f0f9"
    c64.poke(0xFB, bytes(3))
    c64.run(bytes.fromhex(f"00c0 78 a900 8d00dc {frame} ae01dc e8 f008 e6fb a5fd d002 e6fc 86fd 4c06c0"), wait=wait)
    c64.advance(0 if wait else 0.5)
    c64.type("aab")
    assert c64.peek(0xFC) == 3 and c64.peek(0xFB) <= 9


@pytest.mark.parametrize("key", ["a", "shift", "stop"])
def test_a_key_that_nothing_scans_is_an_error(c64, key):
    c64.run('5 poke 56333,127\n10 get k$:if k$="" then 10\n')
    with pytest.raises(Failure, match=r"a key was lost in line 10: .* no scan of the keyboard found it"):
        c64.press(key)


def test_a_key_that_does_not_fit_into_the_buffer_is_an_error(c64):
    c64.run("10 goto 10\n", wait=False)
    c64.advance(0.2)
    for _ in range(10):
        c64.type("a", wait=False)
    for key in ("a", "{$01}"):
        with pytest.raises(Failure, match=r"a key was lost.*buffer"):
            c64.type(key, wait=False)
    c64.press("stop")
    expect(c64).to_show("break in 10")


def test_a_script_does_not_queue_more_than_the_buffer_holds(tmp_path):
    (tmp_path / "it.keys").write_text('queue "eleven keys"\n')
    with pytest.raises(Failure, match=r"it\.keys:1: a key was lost"):
        replay(tmp_path / "it.keys")


def test_a_push_that_nothing_read_is_noted(c64):
    c64.run("10 goto 10\n", wait=False)
    c64.advance(0.2)
    c64.joystick("fire", wait=False)
    with pytest.raises(Failure, match="note: at `joy fire`, the program did not look at the joystick"):
        expect(c64).to_show("bang", seconds=0)


def test_an_error_while_the_last_key_is_down_is_raised_even_with_no_wait(c64):
    c64.run("10 wait 198,1:print 1/0\n")
    with pytest.raises(BasicError):
        c64.press("a", wait=False)
