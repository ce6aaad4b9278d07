"""Refuse a line that can be read as a bet but also has an everyday meaning, such as `two kings`."""

import re

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import RANKS, Message, Refusal
from tuxedo.text.plain import bets, words
from tuxedo.text.plain.words import Words

_ODDS = re.compile(r"\d+ ((to|in) \d+|for 1)")
# These are matched against a line's outline, in which the amount is `N`, or `$` if it is marked as money.
_SAYS_BET = re.compile(r"^(b|bet|wager|stake|(place|make) a bet)\b|\b(on|onto|against)\b")
_WISH = re.compile(r"\b(i|ill|will|to|me|lets|please|just) (win|lose) [N$]$")
_ASKS_FOR_CHIPS = re.compile(
    r"\b(add|like|want) [N$]$"
    r"|\b(to|in) (pot|bank|purse)$|\b(pot|bank|purse) [N$]$"
    r"|[N$] in (\w+s|red|black|green|white|blue)$"
)
_NUMBER_FIRST = re.compile(r"(?:(play|add) )?N (\w+)")
_NAME_FIRST = re.compile(r"(\w+)(?: at| with)? N")


def check(opening: str, said: Words, wager: bets.TypedBet, snapshot: Snapshot) -> None:
    """Raise a refusal that gives both meanings, unless `said` can only be `wager`.

    `opening` is what came before `said` on the line, such as `i'd like to`.
    """
    if other := _other_meaning(words.of(opening), said, wager, snapshot):
        both = "That could mean more than one thing. To bet on {}, say: {}. To {}, say: {}."
        raise Refusal(Message(both, wager.side.label, wager.unambiguous(snapshot), *other))


def _other_meaning(
    opening: Words, said: Words, wager: bets.TypedBet, snapshot: Snapshot
) -> tuple[str, str] | None:
    """What else the player may want to do, and the command that does it."""
    outline, figure = _outline(said, wager.amount, snapshot.options.unit)
    whole, reversal = " ".join([*opening, outline]), snapshot.game.reversal
    if _WISH.search(whole):
        return "see the chances", "odds"
    if len({reversal.word, reversal.adjective, "against"}.intersection(said)) > 1:
        opposite = wager._replace(side=wager.side._replace(reverse=not wager.side.reverse))
        return "bet on " + opposite.side.label, opposite.unambiguous(snapshot)
    if _SAYS_BET.search(outline) or _SAYS_BET.match(whole):
        return None
    if _ASKS_FOR_CHIPS.search(whole):
        return "buy chips", f"buy {wager.amount}"
    if outline in ("back N", "back $"):
        return "take your bet back", "remove all"
    if not wager.amount.isdecimal():
        return None
    if _ODDS.fullmatch(" ".join(map(words.figured, said))):
        return "see the odds", "odds"
    return _as_cards(outline, figure, wager, snapshot)


def _as_cards(
    outline: str, figure: Words, wager: bets.TypedBet, snapshot: Snapshot
) -> tuple[str, str] | None:
    """The number may count cards or rounds (`two kings`), or be a card or a hand's total (`banker 7`)."""
    number, spot = int(wager.amount), wager.side.spot
    if found := _NUMBER_FIRST.fullmatch(outline):
        verb, name = found.groups()
        is_plural = name.endswith("s") and not spot.label.lower().endswith("s")
        if (is_plural or number == 1) and name[1:]:
            if _is_rank(wager):
                return ("count the cards", "count") if number <= len(RANKS) else None
            if verb == "play":
                return "have the computer play", f"demo {number}"
            return "see the table", "look"
    elif found := _NAME_FIRST.fullmatch(outline):
        name = found[1]
    else:
        return None
    if name == "a":  # `a 7`, where A is also a spot's key.
        is_card = number <= 10
    elif _is_rank(wager):  # `king ten` is two cards, but `K 10` is how a bet is written.
        is_card = number <= 10 and figure[0].isalpha()
    else:
        is_card = len(name) > 1 and (number < 10 or number in spot.totals)
    if not is_card:
        return None
    if named := bets.sides(figure, snapshot.options):
        return "bet on " + named[0].label, "bet AMOUNT on " + named[0].spot.name
    return "see the cards and their totals", "look"


def _outline(said: Words, amount: str, unit: str) -> tuple[str, Words]:
    """`add N to pot` for `add 100 to the pot`, and the words that gave the amount."""
    spans = ((at, at + size) for size in range(len(said), 0, -1) for at in range(len(said) - size + 1))
    start, end = next(span for span in spans if words.amount(said[slice(*span)], unit) == amount)
    figure = said[start:end]
    is_money = "$" in figure[0] + figure[-1] or not words.amount(figure[-1:])
    marked = [*said[:start], "$" if is_money else "N", *said[end:]]
    return " ".join(word for word in marked if word not in ("the", "my")), figure


def _is_rank(wager: bets.TypedBet) -> bool:
    return wager.side.spot.name in RANKS
