import pytest

from support.firmware.drive_bench import OK, SEEK, DriveBench


@pytest.fixture
def fresh(roms, compiled_core):
    """Just switched on. Each test also runs on the original, which shows that it asks the right thing."""
    return DriveBench(roms)


@pytest.fixture
def bench(fresh):
    """It knows the disk's id, and the head is on track 18."""
    for _ in range(2):
        assert fresh.job(SEEK, 18) == OK
    assert fresh.head == 18
    return fresh
