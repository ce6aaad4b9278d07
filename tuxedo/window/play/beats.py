"""Cuts a move's events into beats: what is shown together, and for how long."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuxedo.client.announcements import Announcement, announce
from tuxedo.client.snapshot import AnyView, Update, is_anothers_bet
from tuxedo.kit import Card
from tuxedo.kit.events import (
    Dealt,
    Drawn,
    Event,
    Finished,
    Lifted,
    Moved,
    Placed,
    Revealed,
    Said,
    Settled,
    Shuffled,
    Swept,
)
from tuxedo.kit.reducer import replay
from tuxedo.window.play.results import Result, own_bets
from tuxedo.window.sound import Cue

_SECONDS: dict[type, float] = {
    Dealt: 0.34,
    Moved: 0.34,
    Revealed: 0.6,
    Swept: 0.22,
    Shuffled: 0.9,
    Drawn: 0.24,
    Settled: 0.95,
}
_DEAL_FACE_DOWN, _TURN = 0.22, 0.26
_TO_READ = 1.1
_FIRST_CARDS = 2


class Turn(NamedTuple):
    """One face-down card is turned over. The playback makes these; no game does."""

    pile: str
    position: int
    card: Card
    decides: bool
    """It is the last of its pile to be turned for now, so it is worth a squeeze."""


class Beat(NamedTuple):
    events: list[Event]
    """One event; or the bets that are settled together, with the round's end; or none, for a `turn`."""
    seconds: float
    said: Announcement | None = None
    turn: Turn | None = None
    others: tuple[Event, ...] = ()
    """Those of its events that move other players' money. They are shown, but not sounded or told."""

    @property
    def first(self) -> Event | Turn:
        return self.turn or self.events[0]

    @property
    def settled(self) -> list[Settled]:
        """The player's own bets that it decides."""
        return [event for event in self.events if type(event) is Settled and event not in self.others]

    @property
    def ending(self) -> Finished | None:
        return next((event for event in self.events if type(event) is Finished), None)


def beats(update: Update, face_down: bool) -> Iterator[Beat]:
    """With `face_down`, each run of cards is dealt face down, and then turned one card at a time."""
    view, owed = update.before.view, dict[str, list[tuple[int, Card]]]()
    for beat in _plain_beats(update):
        event = beat.first
        draws = type(event) is Dealt and len(view.piles.get(event.pile, ())) >= _FIRST_CARDS
        if type(event) is not Dealt or draws:  # What decides a draw is seen before it.
            yield from _turns(owed)
        if face_down and type(event) is Dealt:
            if event.card:
                owed.setdefault(event.pile, []).append((len(view.piles.get(event.pile, ())), event.card))
            yield Beat([Dealt(event.pile, None)], _DEAL_FACE_DOWN)
        elif face_down and type(event) is Revealed:
            hidden = [position for position, card in enumerate(view.piles[event.pile]) if card is None]
            yield from _turns({event.pile: list(zip(hidden, event.cards, strict=True))})
        else:
            others = [it for it in beat.events if is_anothers_bet(view, update.before.options, it)]
            yield beat._replace(others=tuple(others))
        for each in beat.events:
            view = replay(view, each)
    yield from _turns(owed)


def after(view: AnyView, beat: Beat) -> AnyView:
    for event in beat.events:
        view = replay(view, event)
    if beat.turn:
        pile, position, card, _ = beat.turn
        cards = tuple(card if at == position else other for at, other in enumerate(view.piles[pile]))
        view = view._replace(piles={**view.piles, pile: cards}, seen=(*view.seen, card))
    return view


def _turns(owed: dict[str, list[tuple[int, Card]]]) -> Iterator[Beat]:
    """It empties `owed`."""
    for pile in list(owed):
        cards = owed.pop(pile)
        for position, card in cards:
            yield Beat([], _TURN, turn=Turn(pile, position, card, position == cards[-1][0]))


def _plain_beats(update: Update) -> Iterator[Beat]:
    before = update.before
    stream, group = {it.at: it for it in announce(before.view, before.options, update.events)}, list[Event]()
    for index, event in enumerate(update.events):
        later = update.events[index + 1 :]
        group.append(event)
        if type(event) is Settled and later and isinstance(later[0], Settled | Finished):
            continue
        seconds, said = _SECONDS.get(type(group[0]), 0.0), None
        if index in stream and type(event) is not Shuffled:
            said = stream[index]
            # Words need time only if something is about to move them on.
            if any(type(other) in _SECONDS or isinstance(other, Said | Finished) for other in later):
                seconds = _TO_READ + seconds / 2
        yield Beat(group, seconds, said)
        group = []


_CUES: dict[type, Cue] = {
    Dealt: "card",
    Moved: "card",
    Revealed: "flip",
    Turn: "flip",
    Swept: "rake",
    Shuffled: "shuffle",
    Drawn: "ball",
    Placed: "chip",
    Lifted: "chip",
}
_FANFARES: dict[int, Cue] = {1: "big_win", 2: "fanfare", 3: "jackpot"}


def cue_for(beat: Beat, result: Result | None, so_far: Sequence[Settled]) -> Cue | None:
    """A gain sounds like a win only if the move's bets have gained `so_far`, taken together."""
    if beat.ending and result and result.ceremony:
        return "toll" if result.ceremony.grave else _FANFARES[result.ceremony.rank]
    if beat.settled:
        gain = sum(bet.gain for bet in own_bets(so_far) or so_far)
        return "win" if gain > 0 else "lose" if gain else "chip"
    if beat.others:
        return None
    event = beat.first
    return "catch" if type(event) is Drawn and event.hit else _CUES.get(type(event))
