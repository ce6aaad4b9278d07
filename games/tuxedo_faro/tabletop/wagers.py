"""Objects and Fate Chips, which lie on the layout among the checks and are decided by the same cards."""

import re
from collections import Counter
from collections.abc import Sequence

from tuxedo.kit import RANKS, Blank, Card, Move, Offer, Refusal, Spot, money, parse_amount, quoted
from tuxedo_faro import layout, rules
from tuxedo_faro.tabletop import seating, stakes
from tuxedo_faro.tabletop.state import (
    CHECK,
    UNIT,
    Character,
    Standing,
    State,
    TabletopDealer,
    TabletopView,
    Wager,
    change,
    change_character,
    tell,
)

MOST_DOWN = 12
_THING_LIMIT = 30
_TERMS = re.compile(r"(?i)(\S+)\s+(?:(plain|copper)\s+)?\$?([0-9]+)(?:\s+(copper$)|\s+(.*)|$)")
_USAGE = {"stake": "stake K 5 a gold watch", "fate": "fate K 1"}


def offers(view: TabletopView) -> list[Offer]:
    state, present = view.state, seating.present(view.state)
    live = [spot.name for spot in _spots(view) if not (spot.closed or spot.warning or spot.family)]
    where = (
        *seating.name_blank(present),
        Blank("spot", live[0], tuple(live), required=True),
        Blank("side", "plain", ("plain", "copper")),
    )
    full = "The layout has no room for more." if len(state.wagers) >= MOST_DOWN else ""
    worth = Blank("worth", "5", ("1", "2", "3", "5", "10", "20", "50", "100"), "The checks that it wins.")
    made = [
        Offer(
            "stake",
            "Stake an object",
            "",
            full,
            blanks=(*where, worth, Blank("object", "a gold watch", required=True)),
        )
    ]
    if view.rules.stakes != "fate-chips":
        made.append(
            Offer(
                "fate",
                "Stake Fate Chips",
                "",
                full,
                blanks=(*where, Blank("chips", "1", tuple("12345"), required=True)),
            )
        )
    if holders := [one for one in present if of(state, one.name)]:
        made.append(Offer("withdraw", "Withdraw a wager", blanks=seating.name_blank(holders)))
    return made


def place(dealer: TabletopDealer, move: Move) -> None:
    character, terms = _read(dealer, move)
    word, side, number, coppered, thing = terms.groups(default="")
    spot, reverse = _spot(dealer, word)
    if spot.closed or not (character.makes_every_bet or spot.name in RANKS):
        raise Refusal(
            spot.closed or f"{character.name} has no Gambling skill, and may bet only on a single rank."
        )
    if move.verb == "fate" and thing:
        raise Refusal(f"Fate Chips take a spot and a number, as in: {_USAGE['fate']}.")
    if move.verb == "stake" and (fault := thing_fault(thing)):
        raise Refusal(fault)
    unit = UNIT if thing else "Fate Chip"
    worth = parse_amount(number, stakes.MOST_BROUGHT * CHECK, "A wager", unit) // CHECK
    copper = reverse != (side.lower() == "copper" or bool(coppered))
    wager = Wager(character.name, spot.name, copper, worth, thing)
    change(dealer, wagers=(*dealer.state.wagers, wager))
    tell(dealer, "A wager", f"{in_words(dealer, wager)}. {spot.warning}".strip())


def withdraw(dealer: TabletopDealer, move: Move) -> None:
    state = dealer.state
    name = seating.find([one for one in seating.present(state) if of(state, one.name)], move.text).name
    hand_back(dealer, name)
    tell(dealer, "Second thoughts", f"{name} takes back {', '.join(map(what, of(state, name)))}.")


def hand_back(dealer: TabletopDealer, name: str) -> None:
    change(dealer, wagers=tuple(wager for wager in dealer.state.wagers if wager.who != name))


def take_sleepers(dealer: TabletopDealer) -> None:
    for wager in dealer.state.wagers:
        if rules.is_sleeper(wager.spot, dealer.seen):
            _decide(dealer, wager, -100)


def settle(dealer: TabletopDealer, loser: Card, winner: Card, last: bool) -> None:
    for wager in dealer.state.wagers:
        rate = rules.per_dollar(wager.spot, wager.copper, loser, winner, dealer.rules)
        if rate is not None or last:
            _decide(dealer, wager, rules.hock_per_dollar(dealer.rules) if rate is None else rate)


def of(state: State, name: str) -> list[Wager]:
    return [wager for wager in state.wagers if wager.who == name]


def what(wager: Wager) -> str:
    return wager.thing or money(wager.worth * CHECK, "Fate Chip")


def in_words(table: Standing, wager: Wager) -> str:
    spot = next(spot for spot in _spots(table) if spot.name == wager.spot)
    worth = f", worth {money(wager.worth * CHECK, UNIT)}," * bool(wager.thing)
    return f"{wager.who} has {what(wager)}{worth} on {spot.copper if wager.copper else spot.label}"


def thing_fault(thing: str) -> str:
    return seating.name_fault(thing, "An object's name", _THING_LIMIT)


def _decide(dealer: TabletopDealer, wager: Wager, rate: int) -> None:
    """`rate` is in cents per dollar. An object cannot be halved, so a split is paid in checks if possible."""
    wagers = list(dealer.state.wagers)
    wagers.remove(wager)
    change(dealer, wagers=tuple(wagers))
    name, thing, gain = wager.who, wager.thing, wager.worth * rate
    character = next(one for one in dealer.state.characters if one.name == name)
    if not thing:
        chips = int(gain / CHECK)
        change_character(dealer, name, fate=character.fate + chips)
        verb = "wins" if chips > 0 else "loses" if chips else "keeps"
        tell(dealer, "Fate", f"{name} {verb} {money(abs(chips or wager.worth) * CHECK, 'Fate Chip')}.")
    elif rate > -100 and dealer.purses[name] + gain >= 0:
        dealer.fund(name, dealer.purses[name] + gain)
        change(dealer, tally=dealer.state.tally - min(gain, 0))
        checks = f", and {'wins' if gain > 0 else 'pays'} {money(abs(gain), UNIT)}" * bool(gain)
        tell(dealer, "The wager is safe", f"{name} keeps {thing}{checks}.")
    else:
        change_character(dealer, name, forfeits=(*character.forfeits, thing))
        tell(dealer, "The wager is lost", f"The house takes {thing} from {name}.")


def _spots(table: Standing) -> Sequence[Spot]:
    out = Counter(card.rank for card in table.seen)
    return layout.spots(table.rules, [4 - out[rank] for rank in range(1, 14)])


def _spot(table: Standing, word: str) -> tuple[Spot, bool]:
    """The spot, and whether the word names its reverse."""
    wanted = seating.spelling(word)
    for spot in _spots(table):
        if wanted in map(seating.spelling, (spot.name, spot.label, spot.copper)):
            return spot, wanted == seating.spelling(spot.copper)
    raise Refusal(f"There is no spot {quoted(word)} here.")


def _read(dealer: TabletopDealer, move: Move) -> tuple[Character, re.Match[str]]:
    """A name may come first, and may hold anything, so each place where it could end is tried."""
    text, refusal = move.text.strip(), Refusal(f"Name a spot and a number, as in: {_USAGE[move.verb]}.")
    for start in (word.start() for word in re.finditer(r"\S+", text)):
        if terms := _TERMS.fullmatch(text, start):
            try:
                _spot(dealer, terms[1])
                return seating.find(seating.present(dealer.state), text[:start]), terms
            except Refusal as unfit:
                refusal = unfit
    raise refusal
