import pytest

from knockbridge.harness import C64, Commodore, InputError, expect

ARGUMENTS = {
    **dict.fromkeys(["run", "load"], ("10 end\n",)),
    **dict.fromkeys(["type", "press", "hold"], ("a",)),
    **dict.fromkeys(["screenshot", "film", "trace", "restore"], ("file",)),
    **dict.fromkeys(["advance", "peek", "call", "stub", "watch", "measure", "run_until"], (1,)),
    "joystick": ("up",),
    **dict.fromkeys(["poke", "read"], (2, 0)),
}


def use(machine, name):
    result = getattr(machine, name)
    if callable(result):
        result = result(*ARGUMENTS.get(name, ()))
    if hasattr(result, "__enter__"):
        result.__enter__()


@pytest.mark.usefixtures("in_an_empty_folder")
@pytest.mark.parametrize("name", [name for name in dir(Commodore) if name[0] != "_" and name != "close"])
def test_any_use_of_a_closed_machine_says_so(name):
    with C64() as c64:
        pass
    with pytest.raises(InputError, match="this C64 is closed"):
        use(c64, name)


def test_an_expectation_made_before_the_close_does_not_pass_after_it():
    with C64() as c64:
        expectation = expect(c64)
    with pytest.raises(InputError, match="closed"):
        expectation.to_show("ready.")


def test_a_closed_machine_can_be_closed_again_and_shown_but_not_entered():
    c64 = C64()
    with c64.hold("a"):
        c64.close()
    c64.close()
    assert repr(c64) == "<C64, closed>"
    with pytest.raises(InputError, match="closed"), c64:
        pass
