import inspect

import pytest

from on_the_wire import run_with_time_stopped


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test here may be `async`."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    run_with_time_stopped(test(*(pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters)))
    return True


@pytest.fixture(autouse=True)
def nothing_goes_wrong_unseen(capsys, caplog):
    """A room outlives its own faults, and only prints or logs them."""
    yield
    assert "Traceback" not in capsys.readouterr().err
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname != "DEBUG"] == []
