"""What `help` says: every command in a line, or one at length."""

from collections.abc import Sequence

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.betting import spots_in_words
from tuxedo.kit import Offer, Refusal, Spot, money, quoted
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.refusal import listed
from tuxedo.text.plain import bets, house, offers, words

Rows = Sequence[tuple[str, str]]
"""How commands are typed, and what they do. Those that share a row are parted by commas and semicolons."""

ON_THE_FLOOR: Rows = (
    ("again (or rebet)", "put back the bets just decided"),
    ("double, undo, clear", "double the bets; undo the last change of bets; take every bet back"),
    ("demo ROUNDS [peekaboo]", "let the computer play"),
    ("odds, count", "what each bet is worth; the unseen cards"),
    ("look, rules", "this table as it stands; how it is played"),
    ("pot, ledger", "your money and your bets; how the pot has fared"),
    ("buy AMOUNT", "buy $1 to $30,000 of play money"),
    ("table NAME, tables", "go to another table; list the tables"),
    ("pardon", "the last reply once more"),
    ("spoken on|off", "use words that can be read aloud, now and in future"),
    ("help [COMMAND], quit", "list these commands, or explain one; leave"),
)
IN_AN_EVENING: Rows = (
    ("again", "put back the last bet"),
    ("double, undo, clear", "double the bet; undo the last change of bet; take the bet back"),
    ("odds, count", "what each bet is worth; the unseen cards"),
    ("look, rules", "the evening as it stands; how this table is played"),
    ("pot, ledger", "your purse and your bet; how the pot has fared, outside evenings"),
    ("hint", "the best move and why, at the price of this attempt's stars"),
    ("review, retry N", "luck and skill, once it is over; try its Nth dearest choice again"),
    ("resign", "give this attempt up"),
    ("pardon", "the last reply once more"),
    ("spoken on|off", "use words that can be read aloud, now and in future"),
    ("help [COMMAND], quit", "list these commands, or explain one; leave, to go on later"),
)


def in_lines(rows: Rows, spoken: bool) -> list[str]:
    if not spoken:
        return [f"{usage:24} {meaning}" for usage, meaning in rows]
    return [f"{_aloud(usage)}: {meaning.rstrip('.')}." for usage, meaning in _one_by_one(rows)]


def moves(snapshot: Snapshot) -> Rows:
    rows, options = [], snapshot.options
    if spots := [spot for spot in options.spots if not spot.closed]:
        reverse = f" [{snapshot.game.reversal.word}]" if any(spot.copper for spot in spots) else ""
        rows += [(f"bet SPOT AMOUNT{reverse}", f"on {spots_in_words(spots)}")]
        rows += [("remove SPOT, remove all", "take bets back")]
    rows += [(_usage(offer), _meaning(offer)) for offer in options.offers]
    again = ", repeating the last bet if none is down" if options.offers[0].needs_bet else ""
    if not options.offers[0].deliberate:
        rows += [("an empty line", f"{options.offers[0].verb}{again}")]
    return rows


def topic(text: str, snapshot: Snapshot | None, rows: Rows, dollars: int, spoken: bool) -> list[str]:
    """One command, by any of the words for it."""
    said = words.of(text)
    gist = " ".join(words.gist(said))
    if snapshot:
        offered = {offer.verb: offer for offer in snapshot.options.offers}
        if offer := offered.get(gist) or offered.get(offers.made(text, snapshot).partition(" ")[0]):
            return _on_an_offer(offer, snapshot, spoken)
    if gist in (*bets.VERBS, "bets", "betting", "place bet", "make bet") or (
        snapshot and gist == snapshot.game.reversal.word
    ):
        return _on_betting(snapshot, dollars)
    if gist in ("remove", "cancel", "take back", "take bet back"):
        return ["remove SPOT takes one bet back, and remove all takes them all. Also: cancel, or take back."]
    by_verb = {usage.split()[0]: (usage, meaning) for usage, meaning in _one_by_one(rows)}
    by_verb |= {"rebet": by_verb["again"], "exit": by_verb["quit"]}
    if (verb := house.command(said, list(by_verb))) not in by_verb:
        raise Refusal(
            f"There is no command {quoted(text)} here: help lists them, and rules explains the game."
        )
    return [*in_lines([by_verb[verb]], spoken), *_also(house.OTHER_WORDS.get(verb, ()))]


def _on_an_offer(offer: Offer, snapshot: Snapshot, spoken: bool) -> list[str]:
    lines = in_lines([(_usage(offer), _meaning(offer))], spoken)
    for blank in offer.blanks:
        told = [f"It is {listed(blank.choices)}." if blank.choices else "", blank.hint]
        lines += [" ".join([f"{blank.name.capitalize()}.", *filter(None, told)])] if any(told) else []
    return [*lines, *filter(None, [offer.terms]), *_also(offers.other_words(offer, snapshot))]


def _on_betting(snapshot: Snapshot | None, dollars: int) -> list[str]:
    if snapshot is None:
        return ["A bet names a spot and an amount. Choose a table, and help bet then lists its spots."]
    options = snapshot.options
    spots = [spot for spot in options.spots if not spot.closed]
    if not spots:
        return [options.spots[0].closed if options.spots else "This table takes no bets."]
    name, reversal, by_limit = spots[0].name, snapshot.game.reversal, dict[int, list[Spot]]()
    for spot in spots:
        by_limit.setdefault(spot.limit, []).append(spot)
    ways = [f"bet {name} {dollars}", f"bet {dollars} on {name}", f"{dollars} on {name}"]
    ways += [] if spots[1:] else [f"bet {dollars}"]
    lines = [f"Name a spot and an amount: {listed(ways)}."]
    lines += [
        f"Up to {money(limit - limit % DOLLAR, options.unit)} may go on {spots_in_words(alike)}."
        for limit, alike in by_limit.items()
    ]
    if number := next((spot.name for spot in spots if spot.name.isdecimal()), None):
        staked = money(dollars * DOLLAR, options.unit)
        lines.append(f"Of two numbers the spot comes first: bet {number} {dollars} is {staked} on {number}.")
    if against := next((spot.name for spot in spots if spot.copper), None):
        ways = [f"bet {against} {dollars} {reversal.word}", f"{dollars} against {against}"]
        lines.append(f"A {reversal.adjective} bet goes against its spot: {listed(ways)}.")
    groups = {spot.group for spot in spots}
    if spots[1:] and len(groups) == 1 and "" not in groups:
        lines.append("One bet is down at a time, so a bet on another spot takes its place.")
    elif spots[1:] and not spots[0].group:
        lines.append(f"Several may be made at once: {dollars} on {name} and {dollars} on {spots[1].name}.")
    return [
        *lines,
        "A second bet on a spot adds to the first, and undo takes it back.",
        *filter(None, [options.locked]),
    ]


def _also(phrases: Sequence[str]) -> list[str]:
    return [f"You may also say: {listed(phrases)}."] if phrases else []


def _one_by_one(rows: Rows) -> Rows:
    parted = [(usage.split(", "), meaning.split("; "), usage, meaning) for usage, meaning in rows]
    return [
        row
        for usages, meanings, usage, meaning in parted
        for row in (
            zip(usages, meanings, strict=True) if len(usages) == len(meanings) else [(usage, meaning)]
        )
    ]


def _aloud(usage: str) -> str:
    return usage.lower().replace(" [", ", then perhaps ").replace("]", "").replace("|", " or ")


def _usage(offer: Offer) -> str:
    return " ".join([offer.verb, *(blank.name.upper() for blank in offer.blanks)])


def _meaning(offer: Offer) -> str:
    return offer.closed or (f"as in: {offers.example(offer)}" if offer.blanks else offer.label.lower())
