"""The window's cards and chips as one SVG of symbols, which the page fetches once and draws from."""

import re

from tuxedo.art import deck, dice, emblems, tokens
from tuxedo.art.markup import pip
from tuxedo.art.palette import PLAYER_COLOURS, Look, colour
from tuxedo.kit import DECK, JOKER
from tuxedo.kit.cards import SUITS

_LOOK = Look()
_CARD_WIDTH = 79
"""In pixels. A card this small is drawn with the heavier index, which a phone needs."""
_ROUND = "-50 -50 100 100"
_DIE = "-64 -64 128 128"
_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'


def sheet() -> str:
    sides = {str(card): deck.face(card, _CARD_WIDTH, _LOOK) for card in (*DECK, JOKER)}
    sides["back"] = deck.back(_CARD_WIDTH, _LOOK)
    drawings = {f"card-{name}": ("0 0 100 140", _whole(side)) for name, side in sides.items()}
    drawings |= {f"chip-{it}": (_ROUND, tokens.chip(it, _LOOK, blank=False)) for it in tokens.DENOMINATIONS}
    for seat in range(len(PLAYER_COLOURS)):
        drawings[f"check-{seat}"] = _ROUND, tokens.check(seat, _LOOK, blank=False)
    for pips in range(1, dice.WITH_PIPS + 1):
        drawings[f"die-{pips}"] = _DIE, dice.face(pips, dice.WITH_PIPS, _LOOK)
    drawings["die-bare"] = _DIE, dice.face(1, 20, _LOOK)
    drawings["copper"] = _ROUND, tokens.copper(_LOOK)
    drawings["tie"] = "-50 -26 100 52", emblems.bow_tie_markup(colour("gold", _LOOK))
    drawings["jacket"] = "0 0 100 100", emblems.icon_markup()
    body = "".join(_symbol(name, *drawing) for name, drawing in drawings.items())
    return f"<svg {_NAMESPACE}>{_shortened(body)}</svg>"


def icon() -> str:
    return f'<svg {_NAMESPACE} viewBox="0 0 100 100">{emblems.icon_markup()}</svg>'


def _whole(side: deck.Side) -> str:
    if not side.double_headed:
        return side.markup
    # The halves overlap a little, or a hairline would show between them.
    half = f'<svg id="half" width="100" height="70.4">{side.markup}</svg>'
    return half + '<use href="#half" transform="rotate(180 50 70)"/>'


def _symbol(name: str, view: str, markup: str) -> str:
    """Each drawing names its own gradients, and here they all share one document."""
    own = re.sub(r'( id="|url\(#|href="#)', rf"\g<1>{name}-", markup)
    return f'<symbol id="{name}" viewBox="{view}">{own}</symbol>'


def _shortened(body: str) -> str:
    """Draw each suit's sign once, and drop what changes nothing: it halves the sheet."""
    signs = ""
    for suit in SUITS:
        sign = pip(suit, colour("red" if suit in "HD" else "black", _LOOK))
        body = body.replace(sign, f'<use href="#suit-{suit}"/>')
        signs += f'<g id="suit-{suit}">{sign}</g>'
    body = body.replace(" rotate(0.00)", "").replace(" scale(1.0000)", "")
    return f"<defs>{signs}</defs>" + re.sub(r"\.0+\b|(?<=\.\d)0+\b|(?<=\.\d\d)0+\b", "", body)
