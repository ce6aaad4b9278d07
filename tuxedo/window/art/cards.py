"""The deck as pictures: faces, backs and the shadow under a card."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from tuxedo.art import deck
from tuxedo.art.deck import VIEW, Side
from tuxedo.art.markup import faded, placed, plate
from tuxedo.art.palette import Look
from tuxedo.kit.cards import Card
from tuxedo.window.art.shapes import svg

ASPECT = 1.4

_SHADOW_CARD, _SHADOW_MARGIN = 50, 8


def face(card: Card, width: int, look: Look, indexed: bool = True) -> Surface:
    return _drawn(deck.face(card, width, look, indexed), width)


def back(width: int, look: Look) -> Surface:
    return _drawn(deck.back(width, look), width)


@lru_cache(maxsize=4)
def shadow(width: int) -> Surface:
    """Blit it centred on the card: the drop is part of the picture."""
    card_width, card_height = _size(width)
    margin = round(width * _SHADOW_MARGIN / _SHADOW_CARD)
    return pygame.transform.smoothscale(_soft_shadow(), (card_width + 2 * margin, card_height + 2 * margin))


@cache
def _soft_shadow() -> Surface:
    size = (_SHADOW_CARD + 2 * _SHADOW_MARGIN, _size(_SHADOW_CARD)[1] + 2 * _SHADOW_MARGIN)
    outline = placed(faded(plate(size, _SHADOW_MARGIN, 4, "#000000"), 0.55), 0.5, 1.8)
    return pygame.transform.gaussian_blur(svg(outline, size, size), 2)


def _size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def _drawn(side: Side, width: int) -> Surface:
    size = _size(width)
    if not side.double_headed:
        return svg(side.markup, VIEW, size)
    half = (size[1] + 1) // 2
    upper = svg(side.markup, (VIEW[0], VIEW[1] * half / max(size[1], 1)), (width, half))
    whole = Surface(size, pygame.SRCALPHA)
    whole.blit(pygame.transform.flip(upper, True, True), (0, size[1] - half))
    whole.blit(upper)
    return whole
