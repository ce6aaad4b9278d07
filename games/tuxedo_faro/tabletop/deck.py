"""The cards at the game master's table, where a joker is no part of a turn."""

from tuxedo.kit import JOKER, Card, Move, Refusal, quoted
from tuxedo_faro import rules, sleights
from tuxedo_faro.tabletop.state import Standing, TabletopDealer, change_secrets

JOKER_PILES = ("joker", "second joker")
"""Where a joker lies until it is used."""
KINDS = ("stacked", "square")


def shuffle(dealer: TabletopDealer) -> None:
    dealer.sweep()
    dealer.shuffle(jokers_in(dealer))


def jokers_in(dealer: TabletopDealer) -> int:
    return len(JOKER_PILES) if dealer.rules.jokers else 0


def deal(dealer: TabletopDealer, pile: str) -> Card:
    while dealer.undealt[0] == JOKER:
        dealer.deal(JOKER_PILES[dealer.seen.count(JOKER)])
        dealer.say("A joker", "It waits for a character who can cheat to have a losing bet.")
    return dealer.deal(pile)


def renew(dealer: TabletopDealer) -> None:
    shuffle(dealer)
    deal(dealer, "soda")
    change_secrets(dealer, stacked=False)


def cards_left(dealer: TabletopDealer) -> int:
    return len(rules.shown(dealer.undealt))


def last_turn(table: Standing) -> tuple[tuple[Card, ...], Card, Card]:
    """The cards seen before the turn just shown, then its loser and its winner."""
    loser, winner = rules.shown(table.seen)[-2:]
    return table.seen[: table.seen.index(loser)], loser, winner


def bring_out(dealer: TabletopDealer, move: Move) -> None:
    """A stacked deck and a square one are brought out alike, so the screen does not tell which it is."""
    kind = move.text.strip().lower() or KINDS[0]
    if kind not in KINDS:
        raise Refusal(f"A new deck is stacked or square, not {quoted(move.text)}.")
    dealer.say("A new deck", "The dealer breaks the seal.")
    renew(dealer)
    if kind == "stacked":
        sleights.stack_deck(dealer)
        change_secrets(dealer, "Brought out a stacked deck.", stacked=True)


def snow(dealer: TabletopDealer) -> None:
    dealer.say("Snowed out", f"{dealer.state.current.name} has the cards scattered and gathered.")
    if dealer.state.secrets.stacked:
        change_secrets(dealer, "Saw the stack undone when the cards were snowed out.")
    renew(dealer)
