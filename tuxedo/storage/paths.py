"""The paths of the save and of the files beside it."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tuxedo.storage import disk

SAVE_NAME = "TUXEDO.SCR.toml"
DESKTOP_ID = "tuxedo-casino"
"""Names the menu entry and its icon on Linux, and the window that belongs to them."""


class Paths(NamedTuple):
    save: Path
    link: Path | None = None
    """The symbolic link by which the save was reached, if any."""

    @staticmethod
    def chosen(argument: str | None = None) -> "Paths":
        """From `--save`, then `TUXEDO_SAVE`, then the usual place."""
        named = argument or os.environ.get("TUXEDO_SAVE")
        path = os.path.expanduser(named) if named else _usual_folder() / SAVE_NAME  # noqa: PTH111 (never raises)
        return Paths(disk.real(path), Path(path).absolute() if os.path.islink(path) else None)  # noqa: PTH114

    def beside(self, ending: str) -> Path:
        """A file that belongs to the save. If the save was moved and linked back, it may be by the link."""
        own, left = Path(f"{self.save}.{ending}"), Path(f"{self.link}.{ending}")
        return left if self.link and os.path.lexists(left) and not os.path.lexists(own) else own

    def left_behind(self) -> list[Path]:
        """The files by the link that are not in use, because the save has its own."""
        left = {end: Path(f"{self.link}.{end}") for end in ("evenings", "history", "settings") if self.link}
        return [
            it for end, it in left.items() if it.exists() and disk.real(it) != disk.real(self.beside(end))
        ]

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
        return Path(f"{self.save}.lock")  # Never by the link, since a save may be reached in several ways.

    @property
    def settings(self) -> Path:
        return self.beside("settings")


def _usual_folder() -> Path:
    root = Path(__file__).resolve().parents[2]
    if (root / "pyproject.toml").is_file() and (root / "games").is_dir():
        return root / "saves"
    from platformdirs import user_data_path

    folder = user_data_path("tuxedo", appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python is given a private folder, whose real path shows only once it exists.
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
    return folder
