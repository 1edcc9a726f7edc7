import gc
import weakref

import pytest

from knockbridge.harness import C64, InputError
from knockbridge.harness.backends.choose import open_backend


def test_a_damaged_snapshot_is_refused_and_leaves_the_machine_as_it_was():
    c64 = C64()
    snapshot = c64.snapshot()
    del snapshot._content.state["machine"]["board"]["sid"]
    c64.poke(49152, 42)
    with pytest.raises(InputError, match="the snapshot: it is damaged"):
        c64.restore(snapshot)
    assert c64.peek(49152) == 42


def test_a_closed_machine_is_freed_without_the_collector():
    gc.disable()
    try:
        backend = open_backend(None, "c64", "ours")
        backend.on_jump(0xFFD2, print)
        machine = weakref.ref(backend.machine)
        backend.close()
        del backend
        assert machine() is None
    finally:
        gc.enable()
