"""The nine methods together: how a table works them, names them and tells of them."""

from collections.abc import Iterable, Sequence
from unicodedata import category

from tuxedo.kit import DECK, RANKS, Card, parse_card
from tuxedo_faro import layout, rules
from tuxedo_faro.sleights import boxes, decks, people
from tuxedo_faro.sleights.base import Method
from tuxedo_faro.sleights.context import CheatContext
from tuxedo_faro.sleights.record import NAMES, MethodName, Sign, Trick

METHODS: dict[MethodName, Method] = {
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
_BY_TRICK = {kind: method for method in METHODS.values() for kind in method.trick_words}
_BY_WORD = {word: name for name, method in METHODS.items() for word in (name, *method.also_called)}
_FILLERS = {"a", "the", "and", "of", "box", "deck", "tell", "card", "checks", "crooked", "dealer"}
_RANKS_BY_NAME = {layout.rank_name(rank): rank for rank in range(1, 14)}
_CARDS = {str(card) for card in DECK}
_MOST_CENTS = 10**9
_LONGEST_DETAIL = 200


def open_deck(context: CheatContext) -> None:
    """Let each method prepare a deck whose soda has just shown."""
    for name in context.settings.signs_shown:
        METHODS[name].show_deck(context, name in context.methods)
    for name in context.methods:
        METHODS[name].plant(context)


def work_turn(context: CheatContext) -> None:
    """Let each method change the turn that is about to be dealt, and show its signs."""
    for name, method in METHODS.items():
        if name in context.methods:
            method.work(context)
    turn = context.turn
    if turn.has_court_card and not turn.is_split and (gain := context.gain(turn, context.watched)):
        context.sign("court", "won" if gain > 0 else "lost")
    for name, method in METHODS.items():
        if name in context.settings.signs_shown:
            method.show_turn(context, name in context.methods)


def go_together(one: MethodName, other: MethodName) -> bool:
    """A table has one box and one deck, and a passed card would throw a planted deck out of step."""
    kinds = {METHODS[one].kind, METHODS[other].kind}
    if "two-card" in (one, other) and "cards" in kinds:
        return False
    return one != other and (len(kinds) == 2 or kinds == {"company"})


def named(words: Iterable[str]) -> list[MethodName] | None:
    """The methods in a phrase such as `needle-tell box and cappers`; `None` if a word names nothing."""
    found: list[MethodName] = []
    for word in map(str.lower, words):
        numbered = [name for number, name in enumerate(NAMES, 1) if word == str(number)]
        if numbered or word in _BY_WORD:
            found += numbered or [_BY_WORD[word]]
        elif word not in _FILLERS:
            return None
    return list(dict.fromkeys(found))


def method_of(trick: Trick) -> MethodName:
    return _BY_TRICK[trick.kind].name


def describe_trick(trick: Trick) -> str:
    words = _BY_TRICK[trick.kind].trick_words[trick.kind]
    return words.format(trick.hidden and parse_card(trick.hidden).name)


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
