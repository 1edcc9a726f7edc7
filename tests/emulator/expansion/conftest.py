import pytest

from support import need_compiled_core, need_program


@pytest.fixture(params=["fast", "py65", pytest.param("vice", marks=pytest.mark.slow)])
def backend(request):
    if request.param == "vice":
        need_program("x64sc")
    elif request.param == "fast":
        need_compiled_core()
    return request.param
