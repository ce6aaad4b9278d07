import os

import pytest
from hypothesis import settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets a save of its own."""
    path = tmp_path / "saves" / "TUXEDO.SCR.toml"
    path.parent.mkdir()
    monkeypatch.setenv("TUXEDO_SAVE", str(path))
    return path
