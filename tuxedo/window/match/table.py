"""A match's table: the game's own scene, with the rival across it and the favours beside it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from tuxedo.engine.figures import likelihood
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.cup.draw import ROUNDS
from tuxedo.evenings.match import preview, words
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.evenings.match.judging import chance_of_this_match
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.kit import Card, Message, Offer, sentences
from tuxedo.kit.events import Placed
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening.meter import Meter
from tuxedo.window.evening.table import EveningTable
from tuxedo.window.geometry import Box
from tuxedo.window.input.actions import Action
from tuxedo.window.match import band, croupier, panels, rules
from tuxedo.window.match.band import Sight
from tuxedo.window.match.lifting import LiftingPage
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

_NOD_SECONDS = 0.5
_PANELS, _PANEL_SECONDS = 5, 0.1
"""They come one a frame when the table opens, since no frame has time to render them all."""


class MatchTable(EveningTable):
    _STRIP, _PURSE = band.BAND, band.PURSE
    _NO_ADVICE = "These odds take no account of your rival. A hint (F2) does."
    _BARRED: ClassVar = {
        Action.CASHIER: "A match has no cashier",
        Action.PEEK: "A match has no peekaboo",
        Action.COUNT: "No count: every round has a fresh shoe",
    }

    def __init__(
        self,
        attempt: Attempt,
        modes: Modes,
        speaker: Speaker,
        show: Callable[[Screen], None],
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._match_meter, self._nodding = Meter(chance_of_this_match), 0.0
        self._sight, self._panels_shown = _sight(attempt), 0
        super().__init__(attempt, modes, speaker, show, go_on, leave)
        self.controller.why_no_count = self._BARRED[Action.COUNT]
        self._meters = {"The Cup" if self._in_cup else "To win": self.meter}
        if self._in_cup and not self._is_the_final:  # There the two chances are one.
            self._meters = {"This match": self._match_meter} | self._meters
        self._has_column = self._in_cup or bool(self._sight.now.match.favours)

    @property
    def title(self) -> str:
        return f"The Cup: {super().title.lower()}" if self._in_cup else super().title

    @property
    def _is_the_final(self) -> bool:
        return self._in_cup and self._sight.now.match.number == len(ROUNDS) - 1

    def instructions(self) -> str:
        return rules.at(self._course)

    def _catch_up(self) -> bool:
        if not super()._catch_up():
            return False
        before, self._sight = self._sight, _sight(self.attempt)
        if self._sight.rival.line not in ("", before.rival.line):
            self._nodding = _NOD_SECONDS
        now, table = self._sight.now, self.controller
        results = self.stage.results if table.playback.result else ()
        if now.over and not (results or self.stage.said):
            self.stage.say(croupier.verdict(self._sight), Message("You finish {}.", words.lead(now.lead)))
        else:
            table.reword(croupier.sentence(self._sight, results, self.stage.options, table.words().sentence))
        if now.stage == "betting" and not now.betting and now.certain is None:
            table.welcome_enter()  # It only deals the cards that come before the bets.
        return True

    def _mark_the_end(self) -> None:
        now = self.attempt.match_moment
        if not now.won:
            self.effects.ceremony.end()  # The last bet may have won, and the match still be lost.
            self.sound("toll")
        else:
            self._celebrate(f"You beat {self.attempt.regulars[0].title}", now.lead)

    def _way_on(self) -> tuple[str, Callable[[], None]]:
        # A second try from the review lifts nothing.
        if not (self.status.won and self._is_the_final and self.attempt.waits):
            return super()._way_on()
        return "Lift the Cup", lambda: self._show(
            LiftingPage(self.attempt, self._pace, self._speaker, self._go_on)
        )

    def begin_move(self) -> None:
        super().begin_move()
        self._match_meter.forget_change()

    def _introduce(self) -> None:
        """Its prompts say who has bet what, which is all that is needed."""

    def begin_beat(self, beat: Beat) -> None:
        super().begin_beat(beat)
        if beat.others and type(event := beat.first) is Placed:
            self.effects.toss(event.stake, True, self.scene.home(event.stake.purse))
            self.sound("chip")
            now = self._sight.now
            if now.betting and not (now.rival_bet or self.controller.playback.result):
                # The answer is in, so the panel can say what is at stake while the cards are dealt.
                self._sight = self._sight._replace(now=replace(now, rival_bet=event.stake))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) or self._nodding > 0 or self._panels_shown < _PANELS
        self._panels_shown = min(self._panels_shown + math.ceil(seconds / _PANEL_SECONDS), _PANELS)
        self._nodding = max(0, self._nodding - seconds) if self._pace else 0
        if self._match_meter in self._meters.values() and not self.stage.playing:
            self._match_meter.follow(self._sight.now)
        return self._match_meter.update(seconds, self._pace) or changed

    def prepare(self, canvas: WindowCanvas) -> None:
        super().prepare(canvas)
        self.stage.homes = {**self.stage.homes, self._sight.rival.title: self._on_the_felt(band.PORTRAIT)}
        self.controller.peek = self._peeked()

    # Drawing

    def _draw_surroundings(self, canvas: WindowCanvas, column: Box) -> None:
        sight, nod = self._sight, 7 * math.sin(math.pi * self._nodding / _NOD_SECONDS)
        shown = {name: meter.reading for name, meter in self._meters.items()}, self._proviso()
        favours, spend = self._favours(), self.controller.take_offer
        stills: list[tuple[Box, object, Callable[[], object]]] = [
            (band.PURSES, sight, partial(band.draw_purses, canvas, sight)),
            (band.RIVAL, (sight, nod), partial(band.draw_rival, canvas, sight, nod)),
            (band.CHANCES, shown, partial(band.draw_chances, canvas, *shown)),
        ]
        if self._has_column:
            stills.append((column, favours, partial(panels.draw_favours, canvas, favours, column, spend)))
        for still in stills[: self._panels_shown]:
            canvas.still(*still)

    def _proviso(self) -> str:
        if self.status.unscored:
            return "This attempt does not count"
        now = self._sight.now
        if now.betting and now.certain is None and now.sure:
            return "A sure win is there. Can you find it?"
        if now.betting and now.certain is None and self._match_meter.reading.figure == "100%":
            return "if you play your best, and spend favours"
        return "if you play your best from here"

    def _draw_among_chips(self, felt: WindowCanvas, spots: Mapping[str, Box]) -> None:
        self._shade_closed_spots(felt, spots)
        now, box = self._sight.now, self.scene.spare
        if box and self._panels_shown < _PANELS:
            felt.panel(box, "rail", "dim_gold", 5)
        elif box and not (self.stage.odds_shown and self.scene.aside):
            felt.still(
                box,
                (now, self._stake_in_mind(), self._is_weighing_a_bet),
                partial(self._draw_spare, felt, box),
            )
        for stake in self.stage.view.stakes:
            if stake.purse in self.stage.homes and (place := self.scene.chips_apart(stake)):
                felt.portrait(self._sight.rival.id, place[0] - 62, place[1] - 2, 64)

    def _draw_spare(self, felt: WindowCanvas, box: Box) -> None:
        now, (cents, spots) = self._sight.now, self._stake_in_mind()
        if self._is_weighing_a_bet:
            ahead = preview.of_stake(now, cents, list(spots))
            panels.draw_preview(felt, box, now, cents, list(spots.values()), ahead)
        else:
            ends = *self._sight.ends, *[now] * (now.stage == "result")
            panels.draw_score_sheet(felt, box, ends, _between_bets(now))

    @property
    def _is_weighing_a_bet(self) -> bool:
        """Once the match may be ended, only a player who shows signs of playing on is."""
        now, stage = self._sight.now, self.stage
        plays_on = stage.pointed or stage.view.own_stakes or stage.playing or self.controller.box.busy
        return now.betting and bool(now.certain is None or plays_on)

    def _stake_in_mind(self) -> tuple[int, dict[str, str]]:
        """The cents of the bet that is down or in the box, and the labels of up to two spots for it."""
        view = self.stage.view
        down = next(
            iter(view.own_stakes or [bet.stake for bet in self.stage.results] * self.stage.playing), None
        )
        table = table_of(self._course)
        spots = dict(zip(table.spots, table.labels, strict=True))
        wanted = self.stage.pointed, down and down.spot, table.spots[table.usual], table.spots[table.other]
        first = [name for name in dict.fromkeys(wanted) if name in spots][:2]
        cents = down.cents if down else self.controller.box.cents_in_mind
        return cents, {name: label for name, label in spots.items() if name in first}

    def _peeked(self) -> Card | None:
        return None if self.stage.playing or not self._sight.now.betting else self._sight.now.peeked

    def _favours(self) -> list[Offer]:
        return [offer for offer in self.stage.options.offers if offer.verb in FAVOURS]

    # For the ear

    def _standing_in_words(self) -> list[str]:
        now, card = self._sight.now, self._peeked()
        chances = [
            f"{name}, {likelihood(meter.chance, 0)}"
            for name, meter in self._meters.items()
            if meter.chance is not None and not now.over
        ]
        options = self.stage.options
        bet = croupier.rivals_bet(self._sight, options)
        return [
            croupier.rivals_result(self._sight, options, dated=True),
            "" if now.certain is None else bet,  # Otherwise the table's question tells it.
            *self._sight.in_words(),
            *chances,
            Message("The next card is the {}", card) if card else "",
        ]

    def asides(self) -> list[str]:
        now, (cents, spots) = self._sight.now, self._stake_in_mind()
        ahead = preview.of_stake(now, cents, list(spots)) if now.betting else None
        return [
            self._sight.order,
            _between_bets(now),
            *(panels.preview_in_words(now, cents, list(spots.values()), ahead) if ahead else ()),
            *(f"{it.label}: {FAVOURS[it.verb].effect} {it.closed}" for it in self._favours()),
            self.status.unscored or self._proviso() * now.sure,
        ]


def _sight(attempt: Attempt) -> Sight:
    ends = [moment for moment in attempt.run.openings[1:] if isinstance(moment, MatchMoment)]
    return Sight(attempt.match_moment, attempt.regulars[0], tuple(ends))


def _between_bets(now: MatchMoment) -> str:
    if now.stage == "betting" and now.certain is not None:
        why = "You can keep your lead to the end" if now.certain else "No bet can win from here"
        return f"{why}. End the match now, or play on."
    if now.stage != "result":
        return "Deal the cards that come before the bets." * (now.stage == "betting" and not now.betting)
    labels = dict(zip(table_of(now.course).spots, table_of(now.course).labels, strict=True))
    slides = [
        Message(
            "A quick hand to {} leaves you {}, unless you are caught",
            labels[spot],
            words.lead(purse - now.rival_purse),
        )
        for spot, purse in now.slides.items()
    ]
    return sentences(
        Message("If this stands, you are {}", words.lead(now.lead)), *slides[:1] * (not slides[1:])
    )
