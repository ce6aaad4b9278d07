"""The files of the guests' page. Only these are ever served, whatever a request names."""

import gzip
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
    bodies = {name: file.read_bytes() for name, file in files.items()}
    bodies |= {"art.svg": sprites.sheet().encode(), "icon.svg": sprites.icon().encode()}
    return {
        name: Asset(_KINDS[PurePath(name).suffix], it, gzip.compress(it, 6)) for name, it in bodies.items()
    }
