"""What goes into the built folder: it is read from the installed packages, so new modules need no line."""

import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, EntryPoint, distribution, entry_points, packages_distributions
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tuxedo.engine.catalog import DISTRIBUTION, GROUP
from tuxedo.window.sound import speaker

_SCRIPTS = {"console_scripts": "scripts", "gui_scripts": "gui-scripts"}
_FOUND_BY_PATH = ("anyascii", "chardet", "confusable_homoglyphs", "fontpkg_cinzel", "fontpkg_jost", "prism")
"""Libraries that open files of their own, or import from compiled code, where PyInstaller cannot see."""
_SCRIPT = """\
import multiprocessing
import os
import runpy
import sys
import sysconfig

if sys.platform == "linux":
    # PyInstaller points this at the folder's libraries, which would break a system program such as fc-list.
    # The loader has read it already, so this process loses nothing.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = original
    # A copy of this program that is started from here must then set the path up for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# A worker, or the sound's process, is this same program started again.
multiprocessing.freeze_support()
if sys.argv[1:] == {sound!r}:
    runpy.run_module(sys.argv[-1], run_name="__main__")
    sys.exit()

from {module} import {attr}

sys.exit({attr}())
"""


def check_install(root: Path) -> None:
    """Entry points are copied from the install, so one that is older than the checkout would lose a game."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = project["entry-points"] | {group: project[key] for group, key in _SCRIPTS.items()}
    declared = {(group, *entry) for group, entries in groups.items() for entry in entries.items()}
    ours = distribution(DISTRIBUTION)
    installed = {(entry.group, entry.name, entry.value) for entry in ours.entry_points}
    if (installed, ours.version) != (declared, project["version"]):
        raise LookupError("The installed Tuxedo is not this checkout's")
    distribution("pyinstaller")
    carried()


def programs() -> list[EntryPoint]:
    return [entry for entry in distribution(DISTRIBUTION).entry_points if entry.group in _SCRIPTS]


def script(program: EntryPoint) -> str:
    return _SCRIPT.format(module=program.module, attr=program.attr, sound=speaker.ARGUMENTS)


def whole_packages() -> list[str]:
    """These are taken with every module and file, whether or not an import leads there."""
    games = {entry.module.partition(".")[0] for entry in entry_points(group=GROUP)}
    return ["tuxedo", *sorted(games), *_FOUND_BY_PATH]


def carried() -> dict[str, Distribution]:
    """Tuxedo, any other games that are installed, and all that they need."""
    games = {entry.dist.name for entry in entry_points(group=GROUP) if entry.dist}
    return needed([f"{DISTRIBUTION}[bundle]", *games], without={"pyinstaller"})


def needed(requirements: Iterable[str], without: set[str]) -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    waiting, seen = list(map(Requirement, requirements)), set()
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        if name in without or wanted in seen:
            continue
        seen.add(wanted)
        found[name] = distribution(name)
        for each in map(Requirement, found[name].requires or ()):
            if not each.marker or any(each.marker.evaluate({"extra": it}) for it in ("", *wanted.extras)):
                waiting.append(each)
    return found


def left_out() -> list[str]:
    """All else that is installed, or a library's optional import would bring in the builder's own tools."""
    wanted, owners = carried().keys(), packages_distributions()
    return [name for name, by in owners.items() if wanted.isdisjoint(map(canonicalize_name, by))]


def papers() -> list[tuple[str, str]]:
    """The metadata and licences of each package and of Python, with the folder that each file goes to."""
    files = (file for each in carried().values() for file in each.files or ())
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return [
        *((str(file.locate()), str(file.parent)) for file in files if is_paper(file)),
        *((str(path), "python-licence") for home in homes for path in home.glob("LICENSE*.txt")),
    ]


def is_paper(file: PurePath) -> bool:
    if file.parts[0].endswith(".dist-info"):
        return file.name not in ("RECORD", "direct_url.json")  # These name the builder's own folders.
    return file.name.startswith(("LICENSE", "COPYING", "LGPL"))
