"""The last round, kept small beside the table so that the felt shows only the next."""

from tuxedo.kit import joined, money
from tuxedo.window.kit import Box, Canvas, Place
from tuxedo_baccarat.banco import wording
from tuxedo_baccarat.banco.state import BANK, HAND, BancoView, does
from tuxedo_baccarat.rules import total

_CARD = 58


def draw(canvas: Canvas, view: BancoView, box: Box) -> None:
    last, totals = view.state.last, {pile: total(view.cards(pile)) for pile in (HAND, BANK)}
    lead = totals[HAND] - totals[BANK]
    room = canvas.board(box, f"Last round: {'hand won' if lead > 0 else 'bank won' if lead else 'a tie'}")
    for side, pile, player in ((-1, HAND, last.holder), (1, BANK, last.banker)):
        x, cards = room.cx + side * 90, view.cards(pile)
        canvas.text(does(player), x, room.y + 6, 21, align="centre", fit=176)
        for index, card in enumerate(cards):
            canvas.card(card, Place(x + (index - (len(cards) - 1) / 2) * 40, room.y + 64, _CARD))
        won = side * lead < 0
        score = f"{pile.capitalize()} {totals[pile]}"
        canvas.text(score, x, room.y + 124, 23, "gold" if won else "muted", "centre", bold=won)
    gain = dict(zip(view.players, last.gains, strict=True)).get(view.viewer, 0)
    own = f"You {'won' if gain > 0 else 'lost'} {money(abs(gain))}." * bool(gain)
    rest = Box(room.x - 8, room.y + 142, room.w + 16, room.h - 134)
    canvas.paragraph(joined([own, *wording.news(view)], " "), rest, 21, align="centre")
