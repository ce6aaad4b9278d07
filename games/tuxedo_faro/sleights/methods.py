"""The nine methods together: how a table works them, names them and tells of them."""

from collections.abc import Iterable, Sequence
from unicodedata import category

from tuxedo.kit import DECK, RANKS, Card, parse_card
from tuxedo_faro import layout, rules
from tuxedo_faro.sleights import boxes, decks, people
from tuxedo_faro.sleights.bench import Bench, Method
from tuxedo_faro.sleights.record import NAMES, Name, Sign, Trick

METHODS: dict[Name, Method] = {
    method.name: method
    for method in (  # In the order that they act on a turn.
        decks.Stacked(),
        decks.Woven(),
        boxes.Sand(),
        boxes.Needle(),
        boxes.TwoCard(),
        boxes.Mirror(),
        people.Shifting(),
        people.Casekeeper(),
        people.Cappers(),
    )
}
_BY_TRICK = {kind: method for method in METHODS.values() for kind in method.deeds}
_BY_WORD = {word: name for name, method in METHODS.items() for word in (name, *method.also_called)}
_FILLERS = {"a", "the", "and", "of", "box", "deck", "tell", "card", "checks", "crooked", "dealer"}
_RANKS_BY_NAME = {layout.rank_name(rank): rank for rank in range(1, 14)}
_CARDS = {str(card) for card in DECK}
_MOST_CENTS = 10**9
_LONGEST_DETAIL = 200


def open_deck(bench: Bench) -> None:
    """Once the soda has shown."""
    for name in bench.terms.on_show:
        METHODS[name].show_deck(bench, name in bench.methods)
    for name in bench.methods:
        METHODS[name].plant(bench)


def work_turn(bench: Bench) -> None:
    """Just before a turn is dealt."""
    for name, method in METHODS.items():
        if name in bench.methods:
            method.work(bench)
    if (
        bench.turn.has_court_card
        and not bench.turn.is_split
        and (gain := bench.gain(bench.turn, bench.watched))
    ):
        bench.sign("court", "won" if gain > 0 else "lost")
    for name, method in METHODS.items():
        if name in bench.terms.on_show:
            method.show_turn(bench, name in bench.methods)


def go_together(one: Name, other: Name) -> bool:
    """A table has one box and one deck, and a passed card would throw a planted deck out of step."""
    kinds = {METHODS[one].kind, METHODS[other].kind}
    if "two-card" in (one, other) and "cards" in kinds:
        return False
    return one != other and (len(kinds) == 2 or kinds == {"company"})


def named(words: Iterable[str]) -> list[Name] | None:
    """The methods in a phrase such as `needle-tell box and cappers`; `None` if a word names nothing."""
    found: list[Name] = []
    for word in map(str.lower, words):
        numbered = [name for number, name in enumerate(NAMES, 1) if word == str(number)]
        if numbered or word in _BY_WORD:
            found += numbered or [_BY_WORD[word]]
        elif word not in _FILLERS:
            return None
    return list(dict.fromkeys(found))


def method_of(trick: Trick) -> Name:
    return _BY_TRICK[trick.kind].name


def deed(trick: Trick) -> str:
    return _BY_TRICK[trick.kind].deeds[trick.kind].format(trick.hidden and parse_card(trick.hidden).name)


def extra_beads(signs: Iterable[Sign]) -> list[tuple[int, int]]:
    """The turn and the rank of each false bead on the casekeeper."""
    return [(sign.turn, _RANKS_BY_NAME[sign.detail]) for sign in people.false_beads(signs)]


def strangers(signs: Iterable[Sign]) -> str:
    won, bets = people.strangers_luck(signs)
    return f"The two strangers have won {won} of {bets} bets." if bets else "Two strangers sit in."


def check(tricks: Sequence[Trick], signs: Sequence[Sign], seen: Sequence[Card]) -> None:
    """Raise `ValueError` for a record that no deck could have left."""
    dealt = rules.turns_dealt(seen)
    if len({(trick.turn, trick.kind) for trick in tricks}) != len(tricks) or not all(
        1 <= trick.turn <= (rules.TURNS if _BY_TRICK[trick.kind].kind == "cards" else dealt)
        and (trick.hidden in _CARDS if trick.kind in ("passed", "miscounted") else not trick.hidden)
        and abs(trick.cost) <= _MOST_CENTS
        for trick in tricks
    ):
        raise ValueError("its dealer could not have played those tricks")
    if not all(0 <= sign.turn <= dealt and _is_possible(sign) for sign in signs):
        raise ValueError("its signs are not those of any deck")


def _is_possible(sign: Sign) -> bool:
    match sign.kind:
        case "pairs":
            return set(sign.detail.split()) <= set(RANKS)
        case "bead" | "mended":
            return sign.detail in _RANKS_BY_NAME
        case "found":
            return sign.detail in METHODS
    return len(sign.detail) <= _LONGEST_DETAIL and "Cc" not in map(category, sign.detail)
