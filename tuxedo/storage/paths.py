"""The paths of the save and of the files beside it."""

import os
from pathlib import Path
from typing import NamedTuple

SAVE_NAME = "TUXEDO.SCR.toml"
DESKTOP_ID = "tuxedo-casino"
"""Names the menu entry and its icon on Linux, and the window that belongs to them."""


class Paths(NamedTuple):
    save: Path

    @staticmethod
    def chosen(argument: str | None = None) -> "Paths":
        """From `--save`, then `TUXEDO_SAVE`, then the usual place."""
        named = argument or os.environ.get("TUXEDO_SAVE")
        path = os.path.expanduser(named) if named else _usual_folder() / SAVE_NAME  # noqa: PTH111 (never raises)
        # Resolved, so that replacing the save writes through a symlink and not over it.
        return Paths(Path(os.path.realpath(path)))

    def beside(self, ending: str) -> Path:
        return self.save.parent / f"{self.save.name}.{ending}"

    def old_save(self, pot_id: str) -> "Paths":
        return Paths(self.beside(f"old-{pot_id}"))

    @property
    def good(self) -> Path:
        return self.beside("good")

    @property
    def history(self) -> Path:
        return self.beside("history")

    @property
    def journal(self) -> Path:
        return self.beside("journal")

    @property
    def lock(self) -> Path:
        return self.beside("lock")

    @property
    def settings(self) -> Path:
        return self.beside("settings")


def _usual_folder() -> Path:
    root = Path(__file__).resolve().parents[2]
    if (root / "pyproject.toml").is_file() and (root / "games").is_dir():
        return root / "saves"
    from platformdirs import user_data_path

    return user_data_path("tuxedo", appauthor=False)
