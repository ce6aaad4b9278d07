"""`tuxedo menu`: puts the windowed launcher in this user's desktop menu, or takes it out."""

import os
import re
import sys
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import platformdirs

from tuxedo.engine.catalog import DISTRIBUTION
from tuxedo.kit import Refusal
from tuxedo.storage import disk
from tuxedo.storage.paths import DESKTOP_ID
from tuxedo.window.art import icon_files

_LAUNCHER = "tuxedo-window.exe" if os.name == "nt" else "tuxedo-window"
_COMMENT = "A play-money casino, with exact odds"


class Files(NamedTuple):
    entry: Path
    icon: Path


def change(remove: bool) -> str:
    """Gives the words that say what was done."""
    found = files()
    try:
        return _remove(found) if remove else _add(found, launcher())
    except OSError as error:
        raise Refusal(f"The menu cannot be changed at {found.entry}: {disk.reason(error)}.") from error


def files() -> Files:
    menu, data = platformdirs.user_applications_path(), platformdirs.user_data_path()
    if sys.platform == "win32":
        return Files(menu / "Tuxedo.lnk", data / "tuxedo" / "tuxedo.ico")
    if sys.platform == "linux":
        return Files(menu / f"{DESKTOP_ID}.desktop", data / "icons" / f"{DESKTOP_ID}.png")
    raise Refusal(f"Tuxedo knows only the menus of Linux and Windows: here, make a shortcut to {launcher()}.")


def launcher() -> Path:
    """Beside this program in a built folder, or else wherever the installer says that it put it."""
    if getattr(sys, "frozen", False):
        places = [Path(sys.executable).with_name(_LAUNCHER)]
    else:
        installed = (file for each in distributions(name=DISTRIBUTION) for file in each.files or ())
        places = [Path(file.locate()).resolve() for file in installed if file.name == _LAUNCHER]
    for place in filter(Path.is_file, places):
        return place
    raise Refusal(f"The launcher {_LAUNCHER} is missing: install Tuxedo again.")


def desktop_entry(program: str, icon: str) -> str:
    """As the Desktop Entry Specification has it: a command is quoted, and then escaped like any value."""
    for path in (program, icon):
        if re.search("[\0-\x1f\x7f\ud800-\udfff]", path):
            raise Refusal(f"A menu entry cannot name {path!a}: it has a control character, or is not UTF-8.")
    command = '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", program).replace("%", "%%"))
    if "=" in program or "%" in program:
        # A program's path may hold no =, and GLib seeks it before undoing %%. An argument may hold either.
        command = rf'/bin/sh -c "exec \"\$0\"" {command}'
    values = {
        "Type": "Application",
        "Name": "Tuxedo",
        "Comment": _COMMENT,
        "Exec": command,
        "TryExec": program,  # The entry hides itself if Tuxedo is uninstalled.
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": DESKTOP_ID,
    }
    lines = [f"{key}={value}\n".replace("\\", "\\\\") for key, value in values.items()]
    return "".join(["[Desktop Entry]\n", *lines])


def _add(found: Files, program: Path) -> str:
    """The icon goes first, since a desktop reads an entry as soon as it appears."""
    if sys.platform == "win32":
        _write(found.icon, icon_files.ico())
        _write_shortcut(found, program)
    else:
        entry = desktop_entry(str(program), str(found.icon))
        _write(found.icon, icon_files.png())
        _write(found.entry, entry.encode())
    return f"Tuxedo is in the menu, as {found.entry}\nTo take it out: tuxedo menu --remove"


def _remove(found: Files) -> str:
    was_there = found.entry.exists()
    for path in found:
        path.unlink(missing_ok=True)
    return "Tuxedo is out of the menu. Your pot is kept." if was_there else "Tuxedo was not in the menu."


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.write(data, path)


if sys.platform == "win32":

    def _write_shortcut(found: Files, program: Path) -> None:
        from comtypes import CoCreateInstance, COMError
        from comtypes.persist import IPersistFile
        from comtypes.shelllink import IShellLinkW, ShellLink

        found.entry.parent.mkdir(parents=True, exist_ok=True)
        try:
            link = CoCreateInstance(ShellLink._reg_clsid_, IShellLinkW)
            link.SetPath(str(program))
            link.SetDescription(_COMMENT)
            link.SetIconLocation(str(found.icon), 0)
            link.QueryInterface(IPersistFile).Save(str(found.entry), True)
        except COMError as error:
            raise OSError(error.hresult, (error.text or "Windows refused").rstrip(".")) from error
