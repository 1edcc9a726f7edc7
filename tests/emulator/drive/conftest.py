import pytest

from support import need_compiled_core


@pytest.fixture(autouse=True)
def _compiled():
    need_compiled_core()
