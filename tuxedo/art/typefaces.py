"""Where the two house faces are installed: Jost for the body and Cinzel for titles."""

import importlib.util
from functools import cache
from pathlib import Path
from typing import Literal

Face = Literal["body", "title"]

_FILES: dict[Face, tuple[str, str]] = {
    "body": ("fontpkg_jost", "Jost[wght].ttf"),
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}


@cache
def house_file(face: Face) -> str:
    """Found without importing its package, which would nearly double the launch time."""
    package, name = _FILES[face]
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {package} is not installed.")
    return str(Path(spec.origin).parent / "files" / name)
