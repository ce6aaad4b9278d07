"""One line of text in the house faces: Jost for the body and Cinzel for titles."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from tuxedo.art.typefaces import Face, house_file
from tuxedo.window.art import fonts
from tuxedo.window.art.runs import FontRun, split

# Spacing is measured at this size: whole pixels are fine enough, and FreeType keeps each glyph it measures.
_MEASURING_SIZE = 200
_CAPITAL_HEIGHT = 0.7
# Below this size, letters set on whole pixels crowd and gape, so they are set larger and reduced.
_SMALL, _FINER = 14, 4


def render(text: str, face: Face, px: int, hex_colour: str, bold: bool = False) -> Surface:
    """Every string in a face and size has the same height and baseline."""
    px = max(px, 1)
    if px < _SMALL:
        return _reduced(text, face, px, hex_colour, bold)
    height, baseline = _line_metrics(face, px)
    pieces = [_piece(run, face, px, hex_colour, bold) for run in split(text, face)]
    line = _transparent((sum(piece.width for piece, _ in pieces), height), hex_colour)
    x = 0
    for piece, ascent in pieces:
        top = baseline - ascent
        if top + piece.height > height:
            # Arabic hangs lower than our line allows: raise it rather than cut it.
            top = min(top, height - piece.get_bounding_rect().bottom)
        line.blit(piece, (x, top))
        x += piece.width
    return line


def width(text: str, face: Face, px: int, bold: bool = False) -> int:
    px = max(px, 1)
    if px < _SMALL:
        return -(-width(text, face, px * _FINER, bold) // _FINER)
    return sum(_run_width(run, face, px, bold) for run in split(text, face))


def middle(face: Face, px: int) -> int:
    """The height of the middle of a capital letter, down from the top of a rendered line."""
    return round(_line_metrics(face, max(px, 1))[1] - px * _CAPITAL_HEIGHT / 2)


@lru_cache(maxsize=256)
def _line_metrics(face: Face, px: int) -> tuple[int, int]:
    """The height of a line, and of its baseline."""
    font = fonts.regular(house_file(face), px)
    return font.get_height(), font.get_ascent()


def _reduced(text: str, face: Face, px: int, hex_colour: str, bold: bool) -> Surface:
    (height, baseline), (_, large_baseline) = _line_metrics(face, px), _line_metrics(face, px * _FINER)
    large, wide = render(text, face, px * _FINER, hex_colour, bold), width(text, face, px, bold)
    sheet = _transparent((wide * _FINER, height * _FINER), hex_colour)
    sheet.blit(large, (0, baseline * _FINER - large_baseline))
    line = pygame.transform.smoothscale(sheet, (wide, height))
    # Reducing thins the strokes; a second, fainter coat gives them back their weight.
    coat = line.copy()
    coat.set_alpha(130)
    line.blit(coat, (0, 0))
    return line


def _transparent(size: tuple[int, int], hex_colour: str) -> Surface:
    """Clear pixels in the colour of the text, so that scaling it leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(hex_colour).rgb, 0))
    return surface


def _is_plain(run: FontRun, face: Face) -> bool:
    return run == FontRun(run.text, house_file(face))


def _run_width(run: FontRun, face: Face, px: int, bold: bool) -> int:
    if not _is_plain(run, face):
        return _shaped(run, px, "#ffffff")[0].width
    return _bold_offsets(run.text, face, px)[-1] if bold else _font(run, px).size(run.text)[0]


def _piece(run: FontRun, face: Face, px: int, hex_colour: str, bold: bool) -> tuple[Surface, int]:
    """A drawn run, and the height of its baseline."""
    if not (bold and _is_plain(run, face)):
        return _shaped(run, px, hex_colour)
    offsets, (height, ascent) = _bold_offsets(run.text, face, px), _line_metrics(face, px)
    piece = _transparent((offsets[-1], height), hex_colour)
    for character, x in zip(run.text, offsets, strict=False):
        glyph, box = fonts.bold(face).render(character, hex_colour, size=px)
        piece.blit(glyph, (x + box.x, ascent - box.y))
    return piece, ascent


def _font(run: FontRun, px: int) -> pygame.font.Font:
    font = fonts.regular(run.file, px)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return font


def _shaped(run: FontRun, px: int, hex_colour: str) -> tuple[Surface, int]:
    try:
        font = _font(run, px)
        piece = font.render(run.text, True, hex_colour)
    except (pygame.error, OSError):
        # SDL_ttf refuses text of no width, and some system fonts that FreeType accepts.
        return _transparent((0, 0), hex_colour), 0
    if not (fonts.is_house(run.file) or fonts.probe(run.file).scalable):
        # Colour emoji come in one size only.
        scale = 1.1 * px / piece.height
        return pygame.transform.smoothscale_by(piece, scale), round(font.get_ascent() * scale)
    return piece, font.get_ascent()


def _bold_offsets(text: str, face: Face, px: int) -> list[int]:
    """Where each bold character starts, and then where the last one ends."""
    offsets, x = [0], 0.0
    for character, following in pairwise([*text, ""]):
        x += _bold_advance(character, following, face) * px / _MEASURING_SIZE
        offsets.append(round(x))
    return offsets


@lru_cache(maxsize=4096)
def _bold_advance(character: str, following: str, face: Face) -> float:
    """FreeType cannot read these fonts' kerning, so the bold borrows that of the regular weight."""
    metrics = fonts.bold(face).get_metrics(character, size=_MEASURING_SIZE)[0]
    if metrics is None:
        return _MEASURING_SIZE / 2
    if not following:
        return max(metrics[1], metrics[4])
    pair, first, second, empty = (_padded(s, face) for s in (character + following, character, following, ""))
    return metrics[4] + pair - first - second + empty


@lru_cache(maxsize=512)
def _padded(text: str, face: Face) -> int:
    """The spaces keep overhanging letters out of the width."""
    return _font(FontRun("", house_file(face)), _MEASURING_SIZE).size(f"  {text}  ")[0]
