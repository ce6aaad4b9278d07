"""The files of the guests' page. Only these are ever served, whatever a request names."""

from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Asset(NamedTuple):
    kind: str
    body: bytes


def find(name: str) -> Asset | None:
    return everything().get(name or "index.html")


@cache
def everything() -> dict[str, Asset]:
    found = ((it, PurePath(it.name).suffix) for it in files("tuxedo.web").joinpath("page").iterdir())
    return {it.name: Asset(_KINDS[suffix], it.read_bytes()) for it, suffix in found if suffix in _KINDS}
