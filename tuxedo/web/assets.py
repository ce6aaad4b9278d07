"""The files of the guests' page. Only these are ever served, whatever a request names."""

import gzip
import re
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple

from tuxedo.art.typefaces import house_file
from tuxedo.web import sprites

_FOLDER = Path(__file__).parent / "page"
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FOR_READERS = re.compile(rb"/\*\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)


class Asset(NamedTuple):
    kind: str
    body: bytes
    gzipped: bytes


def find(name: str) -> Asset | None:
    return everything().get(name or "index.html")


@cache
def everything() -> dict[str, Asset]:
    files = {it.relative_to(_FOLDER).as_posix(): it for it in _FOLDER.rglob("*") if it.suffix in _KINDS}
    files |= {"jost.ttf": Path(house_file("body")), "cinzel.ttf": Path(house_file("title"))}
    bodies = {name: _lean(file) for name, file in files.items()}
    bodies |= {"art.svg": sprites.sheet().encode(), "icon.svg": sprites.icon().encode()}
    return {
        name: Asset(_KINDS[PurePath(name).suffix], it, gzip.compress(it, 6)) for name, it in bodies.items()
    }


def _lean(file: Path) -> bytes:
    """A phone needs neither the indentation nor the type comments. Every line keeps its number."""
    body = file.read_bytes()
    if file.suffix not in (".js", ".css"):
        return body
    return _FOR_READERS.sub(lambda found: b"\n" * found[0].count(b"\n"), body)
