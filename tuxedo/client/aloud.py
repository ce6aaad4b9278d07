"""The table in words that can be read aloud, for text mode's `--spoken` and the window's speech."""

from collections.abc import Sequence
from itertools import groupby

from tuxedo.client.announcements import how_drawn, piles_on_show, stakes_in_words
from tuxedo.client.snapshot import AnyView, Snapshot
from tuxedo.kit import Card, Message, aloud, listed, money, sentences
from tuxedo.kit.table import Piles


def piles(piles: Piles) -> str:
    """A sentence for each: `Player: ace of spades and two of hearts. House: 2 cards face down.`"""
    return " ".join(f"{pile.capitalize()}: {_cards(cards)}." for pile, cards in piles.items() if cards)


def drawn(numbers: Sequence[int], rolled: bool) -> str:
    return f"{how_drawn(rolled)}: {listed(numbers, 'and')}." if numbers else ""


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


def table(shown: Snapshot) -> list[str]:
    """The cards, the game's own account, its purses, the bets and any question. The pot is not a table's."""
    options = shown.options
    lines = [
        piles(piles_on_show(shown)),
        *recital(shown),
        purses(shown),
        Message("Bets down: {}.", stakes_in_words(shown.stakes, options)) if shown.stakes else "",
        sentences(options.prompt),
    ]
    return list(filter(None, lines))


def recital(shown: Snapshot) -> list[str]:
    """The game's own account of its table. A line for the eye may be several for the ear."""
    return [line for message in shown.recital for line in aloud(message).splitlines()]


def purses(shown: Snapshot) -> str:
    unit = shown.options.unit
    return " ".join(f"{name} has {money(cents, unit)}." for name, cents in shown.purses.items())


def _cards(cards: Sequence[Card | None]) -> str:
    told: list[str] = []
    for face_up, run in groupby(cards, key=bool):
        lying = list(run)
        if face_up:
            told += [card.said for card in lying if card]
        else:
            told.append(f"{len(lying)} cards face down" if lying[1:] else "a card face down")
    return listed(told, "and")


def _left(cards: int, ranks: int) -> str:
    return "none" if not cards else f"{cards} of each" if ranks > 1 else str(cards)
