"""Placing, merging, netting and taking back bets: the same at every table."""

from typing import Any

from tuxedo.kit import Dealer, Move, Options, Refusal, Spot, Stake, parse_amount, quoted
from tuxedo.kit.refusal import listed

AnyDealer = Dealer[Any, Any]
COPPER = ("copper", "coppered")


def find_spot(options: Options, name: str) -> tuple[Spot, bool]:
    """The spot that a player named, and whether the name is that of its coppered side."""
    wanted = name.lower()
    for spot in options.spots:
        if wanted == spot.name.lower():
            return spot, False
    for spot in options.spots:
        if _parts(wanted) in map(_parts, (spot.name, *spot.aliases)):
            return spot, False
        if spot.copper and _parts(wanted) == _parts(spot.copper):
            return spot, True
    plain = [spot.name for spot in options.spots if not spot.closed and "-" not in spot.name]
    if not plain and options.spots:
        raise Refusal(options.spots[0].closed or f"There is no spot {quoted(name)} here.")
    joined = ["the combinations on the layout"] if any("-" in spot.name for spot in options.spots) else []
    raise Refusal(f"There is no spot {quoted(name)} here: name {listed(plain + joined)}.")


def bet(dealer: AnyDealer, options: Options, move: Move) -> None:
    words = move.text.split()
    copper = len(words) > 2 and words[-1].lower() in COPPER
    if options.locked:
        raise Refusal(options.locked)
    if len(words) < 2:
        example = next((spot.name for spot in options.spots if not spot.closed), "SPOT")
        raise Refusal(f"A bet names a spot and an amount, as in: bet {example} 100.")
    *name, amount = words[:-1] if copper else words
    spot, reverse = find_spot(options, " ".join(name))
    if spot.closed:
        raise Refusal(spot.closed)
    if copper and not spot.copper:
        raise Refusal(f"A bet on {spot.label} cannot be coppered.")
    cents = parse_amount(amount, spot.limit, f"A bet on {spot.label}", options.unit)

    # A coppered bet counts as negative, so merging and netting off are one sum.
    signed = -cents if copper != reverse else cents
    rivals = [other.name for other in options.spots if spot.group and other.group == spot.group]
    for stake in dealer.stakes:
        if stake.purse == options.purse and (stake.spot == spot.name or stake.spot in rivals):
            dealer.lift(stake)
            if stake.spot == spot.name:
                signed += -stake.cents if stake.copper else stake.cents
    if signed:
        dealer.place(Stake(spot.name, min(abs(signed), spot.limit), signed < 0, options.purse))
        if spot.warning:
            dealer.say("A warning", spot.warning)


def remove(dealer: AnyDealer, options: Options, move: Move) -> None:
    if options.locked:
        raise Refusal(options.locked)
    if not move.text:
        raise Refusal("Name the bet to take back, or say: remove all.")
    stakes = [stake for stake in dealer.stakes if stake.purse == options.purse]
    if move.text.lower() != "all":
        spot, _ = find_spot(options, move.text)
        stakes = [stake for stake in stakes if stake.spot == spot.name]
        if not stakes:
            raise Refusal(f"There is no bet on {spot.label} to take back.")
    for stake in stakes:
        dealer.lift(stake)


def repeats(options: Options, stakes: tuple[Stake, ...], decided: tuple[Stake, ...]) -> list[Move]:
    """The moves that put back the bets last decided, wherever the spot is still free and alive."""
    spots = {spot.name: spot for spot in options.spots if not spot.closed and not spot.warning}
    taken = {stake.spot for stake in stakes if stake.purse == options.purse}
    return [
        Move.bet(stake.spot, min(stake.cents, spots[stake.spot].limit) // 100, stake.copper)
        for stake in decided
        if stake.purse == options.purse and stake.spot in spots and stake.spot not in taken
    ]


def _parts(name: str) -> list[str]:
    return sorted(name.lower().replace("-", " ").split())
