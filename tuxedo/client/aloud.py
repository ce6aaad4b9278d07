"""The table in words that can be read aloud, for text mode's `--spoken` and the window's speech."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from tuxedo.client.announcements import Announcement, piles_on_show, stakes_in_words
from tuxedo.client.snapshot import AnyView, Snapshot
from tuxedo.kit import RANKS, Card, money, parse_card
from tuxedo.kit.refusal import listed
from tuxedo.kit.table import Piles

_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_NOTATION = (
    r"(?P<card>\b(?:10|[2-9AJQK])[SHDC]\b)",
    # An A that begins a sentence, or comes before a noun, is no ace.
    r"(?P<rank>\b[JQK]\b|\bA(?=-[\dJQK])|(?:(?<=[\w,] )|(?<=\w-))A\b(?! (?!(?:or|and|on|for)\b)[a-z]))",
    r"(?P<sign>(?<![\w-])[-+](?=\$?\d))",
    r"(?P<gap>(?<=[\w)%]) {2,}(?=[^\d ]|\d+[SHDC]\b))",
    r"(?<!\w)'[^']+'(?!\w)",  # What the player typed, quoted back.
)


def card(card: Card | None) -> str:
    if card is None:
        return "a card face down"
    return f"{card.name.lower()} of {_SUITS[card.suit]}" if card.rank else "a joker"


def piles(piles: Piles) -> str:
    """A sentence for each: `Player: ace of spades and two of hearts. House: 2 cards face down.`"""
    return " ".join(f"{pile.capitalize()}: {_cards(cards)}." for pile, cards in piles.items() if cards)


def drawn(numbers: Sequence[int]) -> str:
    return f"Drawn: {listed(map(str, numbers), 'and')}." if numbers else ""


def count(view: AnyView) -> str:
    """The unseen cards, with ranks that have as many left said together."""
    if not view.table.decks:
        return "There are no cards to count."
    counts, ranks = view.counts(), dict[int, list[str]]()
    if len(set(counts)) == 1:
        return f"{sum(counts)} cards are unseen, {counts[0]} of every rank."
    for rank, left in enumerate(counts, 1):
        ranks.setdefault(left, []).append(Card(rank, "S").plural.lower())
    told = [f"{listed(ranks[left], 'and')}, {_left(left, len(ranks[left]))}" for left in sorted(ranks)[::-1]]
    unseen = "One card is" if sum(counts) == 1 else f"{sum(counts)} cards are"
    return f"{unseen} unseen: {'; '.join(told)}."


def announcement(said: Announcement) -> str:
    """What the croupier says. It leaves out the cards, which are `piles(said.piles)`."""
    return prose(f"{said.headline}. {said.sentence}".strip())


def table(shown: Snapshot) -> list[str]:
    """The cards, the game's own account, its purses, the bets and any question. The pot is not a table's."""
    options, view = shown.options, shown.view
    lines = [
        piles(piles_on_show(shown)),
        *recital(shown),
        purses(shown),
        f"Bets down: {stakes_in_words(shown.stakes, options)}." if shown.stakes else "",
        f"{options.prompt.rstrip('.?')}." if options.prompt else "",
    ]
    return [prose(line, view.purses) for line in lines if line]


def recital(shown: Snapshot) -> list[str]:
    """The game's own account of its table."""
    return [prose(line, shown.view.purses) for line in shown.recital]


def purses(shown: Snapshot) -> str:
    unit = shown.options.unit
    return " ".join(f"{name} has {money(cents, unit)}." for name, cents in shown.purses.items())


def prose(text: str, names: Collection[str] = ()) -> str:
    """Spell out the kit's notation in a finished sentence, leaving the `names` that players chose alone.

    A voice may pass over a sign, which would make a loss sound like a win, and over the gap between
    two columns.
    """

    def spelt(found: re.Match[str]) -> str:
        if found["card"]:
            return card(parse_card(found["card"]))
        if found["rank"]:
            return Card(RANKS.index(found["rank"]) + 1, "S").name.lower()
        return ", " if found["gap"] else {"+": "plus ", "-": "minus "}.get(found["sign"], found[0])

    kept = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)]
    return " ".join(re.sub("|".join([*kept, *_NOTATION]), spelt, text).split())


def _cards(cards: Sequence[Card | None]) -> str:
    told: list[str] = []
    for face_up, run in groupby(cards, key=bool):
        lying = list(run)
        told += map(card, lying) if face_up or len(lying) == 1 else [f"{len(lying)} cards face down"]
    return listed(told, "and")


def _left(cards: int, ranks: int) -> str:
    return "none" if not cards else f"{cards} of each" if ranks > 1 else str(cards)
