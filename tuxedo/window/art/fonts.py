"""Find and open fonts: the two house faces, and system fonts for the characters they lack."""

import io
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from tuxedo.art.typefaces import Face, house_file

# Which of each file's named instances is its bold.
_BOLDS: dict[Face, int] = {"body": 6, "title": 2}
# Tried before the rest of the system's fonts: wide coverage, and a plain style that suits Jost.
_PREFERRED = (
    "notosans", "segoeui", "helveticaneue", "notosansarabic", "notosanshebrew", "notosansdevanagari",
    "notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui",
    "pingfangsc", "hiraginosans", "notocoloremoji", "segoeuiemoji", "applecoloremoji", "dejavusans",
    "arialunicodems",
)  # fmt: skip


def is_house(file: str) -> bool:
    return file in map(house_file, _BOLDS)


def regular(file: str, px: int) -> pygame.font.Font:
    """Good until the next call: one font serves every size, since opening it takes a millisecond."""
    font = _opened(file)
    if font.point_size != px:  # Setting it forgets every glyph.
        font.point_size = px
    return font


@lru_cache(maxsize=12)
def _opened(file: str) -> pygame.font.Font:
    _start()
    return pygame.font.Font(_source(file))


@cache
def bold(face: Face) -> pygame.freetype.Font:
    """The designer's own bold. SDL_ttf cannot choose a variable font's weight, but FreeType can."""
    _start()
    font = pygame.freetype.Font(_source(house_file(face)), font_index=_BOLDS[face] << 16)
    font.origin = True
    return font


@lru_cache(maxsize=4096)
def file_for(character: str, face: Face) -> str:
    """The font that draws `character`. If none does, Cinzel, which unlike Jost shows an empty box."""
    covering = (file for file in _candidates(character, face) if _covers(file, character))
    return next(covering, house_file("title"))


@cache
def _start() -> None:
    pygame.font.init()
    pygame.freetype.init()
    for remembered in (_start, _opened, bold, probe):
        pygame.register_quit(remembered.cache_clear)  # Open fonts die with `pygame.quit`.


_contents = cache(Path.read_bytes)


def _source(file: str) -> io.BytesIO | str:
    """A house font is read whole, since FreeType would seek in its file hundreds of times for each size."""
    return io.BytesIO(_contents(Path(file))) if is_house(file) else file


def _candidates(character: str, face: Face) -> Iterator[str]:
    if "\u0370" <= character <= "\u03ff":
        # The house faces have only the Greek of mathematics, which would set a name in two styles.
        yield from _system_files()
    yield house_file(face)
    yield house_file("body")
    yield from _system_files()


@cache
def _system_files() -> tuple[str, ...]:
    _start()
    with warnings.catch_warnings():
        # pygame warns on a system with no font list, where the empty box is answer enough.
        warnings.simplefilter("ignore")
        installed = set(pygame.font.get_fonts())
        names = [name for name in _PREFERRED if name in installed] + sorted(installed)
        return tuple(dict.fromkeys(filter(None, map(pygame.font.match_font, names))))


@lru_cache(maxsize=24)
def probe(file: str) -> pygame.freetype.Font:
    """A font opened only to ask what it holds."""
    _start()
    font = pygame.freetype.Font(_source(file), 12)
    if not font.scalable:
        font.size = font.get_sizes()[0][3:]
    return font


def _covers(file: str, character: str) -> bool:
    try:
        return probe(file).get_metrics(character)[0] is not None
    except (OSError, IndexError, RuntimeError):
        return False
