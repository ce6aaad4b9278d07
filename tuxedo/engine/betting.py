"""Placing, merging, netting and taking back bets: the same at every table."""

from collections.abc import Collection, Sequence
from typing import Any

from tuxedo.kit import (
    Dealer,
    Message,
    Move,
    Options,
    Refusal,
    Reversal,
    Spot,
    Stake,
    joined,
    listed,
    money,
    parse_amount,
    quoted,
    sentences,
)
from tuxedo.kit.cents import DOLLAR

AnyDealer = Dealer[Any, Any]
_LONGEST_LIST = 20


def bet(dealer: AnyDealer, options: Options, move: Move, reversal: Reversal) -> None:
    if options.locked:
        raise Refusal(options.locked)
    name, amount, reverse = move._wager or read(move.text, options, reversal)
    spot, named_reverse = find_spot(options, name)
    if spot.closed:
        raise Refusal(spot.closed)
    if reverse and not spot.copper:
        raise Refusal(Message("A bet on {} cannot be {}.", spot.label, reversal.adjective))
    cents = _cents(amount, spot, options.unit)

    # A reverse bet counts as negative, so merging and netting off are one sum.
    signed = -cents if reverse != named_reverse else cents
    rivals = {other.name: other for other in options.spots if spot.group and other.group == spot.group}
    for stake in dealer.stakes:
        if stake.purse != options.purse or (stake.spot != spot.name and stake.spot not in rivals):
            continue
        adds = stake.spot == spot.name and stake.copper == (signed < 0)
        if adds and stake.cents > spot.limit:
            limit = money(spot.limit, options.unit)
            raise Refusal(Message("The bet on {} is past its limit of {}.", spot.label, limit))
        if not adds and (why := _why_held(rivals.get(stake.spot, spot))):
            raise Refusal(why)
        dealer.lift(stake)
        if stake.spot == spot.name:
            signed += -stake.cents if stake.copper else stake.cents
    if 0 < abs(signed) < spot.minimum and spot.minimum > DOLLAR:
        raise Refusal(Message("A bet on {} is at least {}.", spot.label, money(spot.minimum, options.unit)))
    if signed:
        dealer.place(Stake(spot.name, min(abs(signed), spot.limit), signed < 0, options.purse))
        if spot.warning:
            dealer.say("A warning", spot.warning, to=move.actor)


def remove(dealer: AnyDealer, options: Options, move: Move, offered: Collection[str]) -> None:
    """`offered` are the spots that the player bet on through an offer that is still open."""
    if options.locked:
        raise Refusal(options.locked)
    if not move.text:
        raise Refusal("Name the bet to take back, or say: remove all.")
    stakes = [stake for stake in dealer.stakes if stake.purse == options.purse]
    if move.text.lower() != "all":
        spot, _ = find_spot(options, move.text)
        stakes = [stake for stake in stakes if stake.spot == spot.name]
        if not stakes:
            raise Refusal(Message("There is no bet on {} to take back.", spot.label))
    reasons = {spot.name: _why_held(spot, spot.name in offered) for spot in options.spots}
    held = {stake: why for stake in stakes if (why := reasons.get(stake.spot))}
    for stake in stakes:
        if stake not in held:
            dealer.lift(stake)
    if held:
        why = joined(dict.fromkeys(held.values()), " ")
        if len(held) == len(stakes):
            raise Refusal(why)
        dealer.say("Not every bet comes back", why, to=move.actor)


def spots_in_words(spots: Sequence[Spot]) -> str:
    """Their names, with a large family or a long list cut short."""
    families: dict[str, list[str]] = {"": []}
    for spot in spots:
        families.setdefault(spot.family, []).append(spot.name)
    names = families.pop("")
    if len(names) > _LONGEST_LIST + 1:
        names[_LONGEST_LIST:] = [f"one of {len(names) - _LONGEST_LIST} more"]
    for family, members in families.items():
        names += [Message("a {} such as {}", family, members[0])] if len(members) > 3 else members
    return listed(names)


def read(text: str, options: Options, reversal: Reversal) -> tuple[str, str, bool]:
    """A typed bet's spot and amount, and whether it is reversed."""
    words = text.split()
    if len(words) < 2:
        example = next((spot.name for spot in options.spots if not spot.closed), "SPOT")
        raise Refusal(Message("A bet names a spot and an amount, as in: bet {} 100.", example))
    # `Move.bet` spells it `copper` at every table, and a game may build its moves the same way.
    reverse = len(words) > 2 and words[-1].lower() in (reversal.word, reversal.adjective, "copper")
    *name, amount = words[:-1] if reverse else words
    return " ".join(name), amount, reverse


def _cents(amount: int | str, spot: Spot, unit: str) -> int:
    if type(amount) is int and DOLLAR <= amount * DOLLAR <= spot.limit:
        return amount * DOLLAR
    try:
        return parse_amount(str(amount), spot.limit, "A bet on " + spot.label, unit)
    except Refusal as refusal:
        raise Refusal(sentences(str(refusal), spot.why_limit)) from None


def find_spot(options: Options, name: str) -> tuple[Spot, bool]:
    """The spot that a player named, and whether the name is that of its reverse bet."""
    wanted = name.lower()
    for spot in options.spots:
        if wanted == spot.name.lower():
            return spot, False
    for spot in options.spots:
        if _words(wanted) in map(_words, (spot.name, *spot.aliases)):
            return spot, False
        if spot.copper and _words(wanted) == _words(spot.copper):
            return spot, True
    if open_spots := [spot for spot in options.spots if not spot.closed]:
        raise Refusal(Message("There is no spot {} here: name {}.", quoted(name), spots_in_words(open_spots)))
    raise Refusal(options.spots[0].closed if options.spots else f"There is no spot {quoted(name)} here.")


def _why_held(spot: Spot, offered: bool = False) -> str:
    if spot.held is not None:
        return spot.held
    return "" if offered else spot.closed


def _words(name: str) -> list[str]:
    return sorted(name.lower().replace("-", " ").split())
