"""Faro for a role-playing table: a game master deals to one to six characters, who may have players.

The lobby loads this for its names alone, so each method imports the play when it is first asked.
"""

from collections.abc import Sequence
from dataclasses import replace

from tuxedo.kit import POT, Advice, Card, Chance, Layout, Move, Odds, Options, Section, Table
from tuxedo_faro.base import FaroGame
from tuxedo_faro.tabletop.house_rules import TABLETOP, TabletopRules
from tuxedo_faro.tabletop.state import SEATS, Secrets, TabletopDealer, TabletopState, TabletopView
from tuxedo_faro.tabletop.updates import change


class Tabletop(FaroGame[TabletopRules, TabletopState]):
    contract = 3
    id = "faro-tabletop"
    name = "Tabletop faro"
    tables = (
        Table(
            "tabletop",
            "Tabletop",
            "A game master deals faro to up to six characters.",
            rules=TABLETOP,
            about="For a role-playing game at your own table. Each character has chips of their own, and "
            "may try to cheat. Your pot is not used.",
        ),
    )
    seats = 1 + SEATS
    led = True
    state = TabletopState
    first_bet = "Seat your characters, then begin the game."
    joins = "faro"
    may_cheat = True
    order = 4
    felt = "#1d4a5e"
    emblem = "JOKER JS KS"
    scene = "tuxedo_faro.tabletop.scene:TabletopScene"

    def options(self, view: TabletopView) -> Options:
        from tuxedo_faro.tabletop.master import offers

        return offers.options(view)

    def step(self, dealer: TabletopDealer, move: Move) -> None:
        from tuxedo_faro.tabletop.master import moves

        moves.step(dealer, move)

    def advise(self, view: TabletopView, peek: Card | None, chance: Chance) -> Advice:
        from tuxedo_faro.tabletop import demo

        return demo.advise(view, peek, chance)

    def odds(self, view: TabletopView) -> Odds | None:
        return super().odds(view) if view.state.phase == "betting" else None

    def start_in_room(self, dealer: TabletopDealer) -> None:
        change(dealer, in_room=True)

    def admit(self, dealer: TabletopDealer, player: str) -> None:
        from tuxedo_faro.tabletop.master import overrides

        overrides.admit(dealer, player)

    def dismiss(self, dealer: TabletopDealer, player: str) -> None:
        from tuxedo_faro.tabletop.master import overrides

        overrides.dismiss(dealer, player)

    def seen_by(self, state: TabletopState, viewer: str) -> TabletopState:
        """A character's quiet deeds are known only to their player, and the dealer's tricks to nobody.

        In a room the game master knows everything.
        """
        if state.in_room and viewer == POT:
            return state
        secrets, own = state.secrets, [one.name for one in state.characters if one.player == viewer]
        characters = (
            one
            if one.name in own
            else replace(one, tries=0, ready=False, spare=0, looks=0, readings=0, deeds=())
            for one in state.characters
        )
        return replace(
            state,
            characters=tuple(characters),
            turn=state.turn if viewer == POT else 0,
            stand_in="",
            answered=tuple(name for name in state.answered if name in own),
            secrets=Secrets(notes=secrets.notes, revealed=True) if secrets.revealed else Secrets(),
            reading=state.reading if viewer in state.readers else "",
            readers=(viewer,),
            contest=state.contest if viewer == POT else None,
            story=state.story if viewer == POT or state.in_room else (),
        )

    def allows_peek(self, state: TabletopState) -> bool:
        """A top card that changes, or is not the next one dealt, would show a trick or a person's reading."""
        return state.secrets == Secrets() and not state.has_people

    def describe(self, view: TabletopView) -> Sequence[str]:
        from tuxedo_faro.tabletop import descriptions

        return descriptions.describe(view)

    def layout(self, view: TabletopView) -> Layout:
        from tuxedo_faro.tabletop import phone

        return phone.layout(view)

    def notes(self, view: TabletopView) -> Sequence[Section]:
        from tuxedo_faro.tabletop import notes

        return notes.sections(view)

    def check(self, dealer: TabletopDealer) -> None:
        from tuxedo_faro.tabletop.master import checks

        checks.check(dealer)

    def stack(self, dealer: TabletopDealer, words: Sequence[str]) -> None:
        from tuxedo_faro.tabletop import deck

        deck.shuffle(dealer)
        super().stack(dealer, words)

    def suppose(self, dealer: TabletopDealer, seen: Sequence[Card]) -> None:
        """The odds are those of a character who may keep tabs."""
        from tuxedo_faro.tabletop import seating

        super().suppose(dealer, seen)
        seating.seat(dealer, *seating.read(dealer, Move("seat", "d6")))
        change(dealer, phase="betting")
