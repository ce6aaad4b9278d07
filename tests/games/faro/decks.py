"""Faro decks, stacked for a test. Cards are written soda first, then each turn's loser and winner."""

from support import play, practice
from tuxedo.kit import DECK
from watching import gain, stakes, suited


def faro(cards="7", table="faro", turns=0, **rules):
    session = practice(table, suited(cards), **rules)
    for _ in range(turns):
        play(session, "deal")
    return session


def ending_in(three):
    """A whole deck that ends in these three cards: the loser, the winner and the hock."""
    last = suited(three).split()
    return " ".join([str(card) for card in DECK if str(card) not in last] + last)


def last_turn(three, table="faro", **rules):
    return faro(ending_in(three), table, 24, **rules)


def outcome(bet, turn, table="faro", **rules):
    """The dollars that one turn gains a bet, or `rides`."""
    session = faro(f"{'7C' if '7' not in turn else '2C'} {turn}", table, **rules)
    play(session, f"bet {bet}", "deal")
    return "rides" if stakes(session) else gain(session) / 100
