"""The cards at the game master's table, where a joker is no part of a turn."""

from dataclasses import replace

from tuxedo.kit import JOKER, Card, Move
from tuxedo_faro import rules
from tuxedo_faro.tabletop.state import DealerOrView, TabletopDealer
from tuxedo_faro.tabletop.updates import announce, change, change_secrets
from tuxedo_faro.tabletop.words import does

JOKER_PILES = ("joker", "second joker")
"""Where a joker lies until it is used, or its chance has passed."""


def shuffle(dealer: TabletopDealer) -> None:
    dealer.sweep()
    dealer.shuffle(jokers_in(dealer))


def jokers_in(dealer: TabletopDealer) -> int:
    return len(JOKER_PILES) if dealer.rules.jokers else 0


def deal(dealer: TabletopDealer, pile: str) -> Card:
    while dealer.undealt[0] == JOKER:
        dealer.deal(JOKER_PILES[dealer.seen.count(JOKER)])
        lasts = "until it is used" if dealer.rules.keep_jokers else "on this turn only"
        announce(dealer, "A joker", f"A character who can cheat may spend it on a losing bet, {lasts}.")
    return dealer.deal(pile)


def restart(dealer: TabletopDealer) -> None:
    shuffle(dealer)
    deal(dealer, "soda")
    change(dealer, reading="")
    change_secrets(dealer, stacked=False, woven=False, played=())


def replace_cards(dealer: TabletopDealer) -> None:
    """Open another pack, which nobody has marked."""
    change(dealer, characters=tuple(replace(one, readings=0) for one in dealer.state.characters))
    restart(dealer)


def reshuffle(dealer: TabletopDealer, how: str) -> None:
    """Shuffle the same cards afresh, which undoes what the dealer has planted."""
    if dealer.state.secrets.planted:
        change_secrets(dealer, f"Saw the stack undone when the cards were {how}.")
    restart(dealer)


def cards_left(dealer: TabletopDealer) -> int:
    return len(rules.shown(dealer.undealt))


def last_turn(table: DealerOrView) -> tuple[tuple[Card, ...], Card, Card]:
    """The cards seen before the turn just shown, then its loser and its winner."""
    loser, winner = rules.shown(table.seen)[-2:]
    return table.seen[: table.seen.index(loser)], loser, winner


def snow(dealer: TabletopDealer, move: Move) -> None:
    name = dealer.state.acting(move.actor).name
    announce(dealer, "Snowed out", does(name, "have the cards scattered and gathered."))
    reshuffle(dealer, "snowed out")
