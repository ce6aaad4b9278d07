"""Objects and Fate Chips, which lie on the layout among the checks and are decided by the same cards."""

import re

from tuxedo.kit import (
    RANKS,
    Blank,
    Card,
    Message,
    Move,
    Offer,
    Refusal,
    Spot,
    Who,
    joined,
    parse_amount,
    quoted,
)
from tuxedo_faro import layout, rules
from tuxedo_faro.tabletop import results, seating
from tuxedo_faro.tabletop.state import Character, DealerOrView, TabletopDealer, TabletopView, WagerInKind
from tuxedo_faro.tabletop.updates import announce, change, change_character
from tuxedo_faro.tabletop.words import AMOUNTS, CHECK, UNIT, does, in_checks, in_fate_chips

MOST_DOWN = 12
_THING_LIMIT = 30
_TERMS = re.compile(r"(?i)(\S+)\s+(?:(plain|copper)\s+)?\$?([0-9]+)(?:\s+(copper$)|\s+(.*)|$)")
_USAGE = {"stake": "stake K 5 a gold watch", "fate": "fate K 1"}


def offers(view: TabletopView) -> list[Offer]:
    state, present = view.state, view.state.present
    spots = layout.spots_after(view.rules, view.seen)
    live = [spot.name for spot in spots if not (spot.closed or spot.warning or spot.family)]
    where = (
        *seating.name_blank(present),
        Blank("spot", live[0], tuple(live), required=True),
        Blank("side", "plain", ("plain", "copper")),
    )
    full = "The layout has no room for more." if len(state.wagers) >= MOST_DOWN else ""
    worth = Blank("worth", "5", AMOUNTS, "The checks that it wins.")
    thing = Blank("object", "a gold watch", required=True)
    made = [Offer("stake", "Stake an object", closed=full, blanks=(*where, worth, thing))]
    if view.rules.stakes != "fate-chips":
        chips = Blank("chips", "1", tuple("12345"), required=True)
        made.append(Offer("fate", "Stake Fate Chips", closed=full, blanks=(*where, chips)))
    if holders := [one for one in present if state.wagers_of(one.name)]:
        made.append(Offer("withdraw", "Withdraw a wager", blanks=seating.name_blank(holders)))
    return made


def place(dealer: TabletopDealer, move: Move) -> None:
    character, terms = _read(dealer, move)
    word, side, number, coppered, thing = terms.groups(default="")
    spot, reverse = _spot(dealer, word)
    if closed := spot.closed or ("" if spot.name in RANKS else character.single_ranks_only):
        raise Refusal(closed)
    if move.verb == "fate" and thing:
        raise Refusal(f"Fate Chips take a spot and a number, as in: {_USAGE['fate']}.")
    if move.verb == "stake" and (fault := thing_fault(thing)):
        raise Refusal(fault)
    unit = UNIT if thing else "Fate Chip"
    worth = parse_amount(number, results.MOST_BROUGHT * CHECK, "A wager", unit) // CHECK
    copper = reverse != (side.lower() == "copper" or bool(coppered))
    wager = WagerInKind(character.name, spot.name, copper, worth, thing)
    change(dealer, wagers=(*dealer.state.wagers, wager))
    announce(dealer, "A wager", joined([in_words(dealer, wager), spot.warning], " "))


def withdraw(dealer: TabletopDealer, move: Move) -> None:
    state = dealer.state
    name = seating.find([one for one in state.present if state.wagers_of(one.name)], move.text).name
    hand_back(dealer, name)
    things = ", ".join(map(stake_name, state.wagers_of(name)))
    announce(dealer, "Second thoughts", does(name, "take back {}.", things))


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


def stake_name(wager: WagerInKind) -> str:
    return wager.thing or in_fate_chips(wager.worth)


def in_words(table: DealerOrView, wager: WagerInKind) -> str:
    worth = f", worth {in_checks(wager.worth * CHECK)}," * bool(wager.thing)
    where = layout.label(wager.as_stake, table.rules)
    return does(wager.who, "have {}{} on {}.", stake_name(wager), worth, where)


def thing_fault(thing: str) -> str:
    return seating.name_fault(thing, "An object's name", _THING_LIMIT)


def _decide(dealer: TabletopDealer, wager: WagerInKind, rate: int) -> None:
    """`rate` is in cents per dollar. An object cannot be halved, so a split is paid in checks if possible."""
    wagers = list(dealer.state.wagers)
    wagers.remove(wager)
    change(dealer, wagers=tuple(wagers))
    name, thing, gain = wager.who, wager.thing, wager.worth * rate
    character = next(one for one in dealer.state.characters if one.name == name)
    if not thing:
        chips = int(gain / CHECK)
        change_character(dealer, name, fate=character.fate + chips)
        verb = "win" if chips > 0 else "lose" if chips else "keep"
        announce(dealer, "Fate", does(name, verb + " {}.", in_fate_chips(abs(chips or wager.worth))))
    elif rate > -100 and dealer.purses[name] + gain >= 0:
        dealer.fund(name, dealer.purses[name] + gain)
        change(dealer, tally=dealer.state.tally - min(gain, 0))
        checks = f", {'winning' if gain > 0 else 'paying'} {in_checks(abs(gain))}" * bool(gain)
        announce(dealer, "The wager is safe", does(name, "keep {}{}.", thing, checks))
    else:
        change_character(dealer, name, forfeits=(*character.forfeits, thing))
        announce(dealer, "The wager is lost", Message("The house takes {} from {}.", thing, Who(name)))


def _spot(table: DealerOrView, word: str) -> tuple[Spot, bool]:
    """The spot, and whether the word names its reverse."""
    wanted = seating.spot_key(word)
    for spot in layout.spots_after(table.rules, table.seen):
        if wanted in map(seating.spot_key, (spot.name, spot.label, spot.copper)):
            return spot, wanted == seating.spot_key(spot.copper)
    raise Refusal(f"There is no spot {quoted(word)} here.")


def _read(dealer: TabletopDealer, move: Move) -> tuple[Character, re.Match[str]]:
    """A name may come first, and may hold anything, so each place where it could end is tried."""
    text, refusal = move.text.strip(), Refusal(f"Name a spot and a number, as in: {_USAGE[move.verb]}.")
    for start in (word.start() for word in re.finditer(r"\S+", text)):
        if terms := _TERMS.fullmatch(text, start):
            try:
                _spot(dealer, terms[1])
                return seating.find(dealer.state.present, text[:start]), terms
            except Refusal as unfit:
                refusal = unfit
    raise refusal
