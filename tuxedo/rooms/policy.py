"""What a room changes at a table: no guest deals. Each says `ready`, and the room deals for them all."""

from typing import NamedTuple

from tuxedo.client.snapshot import closed
from tuxedo.engine.host import Policy, TableHost
from tuxedo.kit import POT, Offer, Options, Refusal, money

READY, SIT_OUT, WAIT = "ready", "pass", "wait"


def waits(offer: Offer) -> bool:
    """Whether an offer must wait until everybody is ready."""
    return offer.waits or offer.verb in ("deal", READY)


class Circumstances(NamedTuple):
    """How one guest stands, beyond what the table itself knows."""

    why_closed: str = ""
    """Why they can do nothing at all just now."""
    ready: bool = False
    own_turn: bool = False
    """Bets are made in turn, and it is theirs."""
    rematch: bool = False
    """A tournament is over, and they may ask for another."""
    led: bool = False
    """The host deals and nobody is waited for, so there is no sitting out."""


class NoCashier(Policy):
    def shortfall(self, held: int, cost: int) -> Refusal:
        return Refusal(f"You have {money(held)}, and that takes {money(cost)}.")


class RoomPolicy(NoCashier):
    verbs = frozenset({READY, SIT_OUT, WAIT})

    def __init__(self, guest: Circumstances) -> None:
        self._guest = guest

    def options(self, host: TableHost, player: str) -> Options:
        options, guest = super().options(host, player), self._guest
        if player == POT:
            return options
        if guest.rematch:
            offers = Offer(READY, "Another game"), *[Offer(WAIT, "Not yet")] * guest.ready
            return options._replace(offers=offers, locked=guest.why_closed, prompt="")
        if options.turn is None and any(map(waits, options.offers)):
            options = options._replace(offers=self._with_ready(options))
        if guest.why_closed:
            return closed(options, guest.why_closed)._replace(prompt="")
        return options._replace(prompt=options.prompt or "Your turn to bet") if guest.own_turn else options

    def _with_ready(self, options: Options) -> tuple[Offer, ...]:
        first, dealing = options.offers[0], next(filter(waits, options.offers))
        kept = [offer for offer in options.offers if not (waits(offer) or offer.when_ready)]
        # Where a player chooses between dealing and something else, the game's own word says more.
        chooses = first.deliberate and not waits(first)
        # Whatever would deal at this table in text mode, such as `roll`, says `ready` here.
        aliases = (
            "deal",
            "done",
            *([dealing.label.lower(), *dealing.aliases] if dealing.verb == "deal" else ()),
        )
        ready = Offer(READY, dealing.label if chooses else "Ready", aliases=aliases)
        if dealing.verb == READY:
            ready = dealing
        offers = [ready, *[Offer(WAIT, "Not ready")] * self._guest.ready]
        if not (options.locked or self._guest.led or any(offer.verb == SIT_OUT for offer in kept)):
            offers.append(Offer(SIT_OUT, "Sit out", aliases=("sit out", "skip")))
        return (kept[0], *offers, *kept[1:]) if chooses else (*offers, *kept)
