"""Decides what to say: a page as it opens, then only what changes on it, and whatever the player asks for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from tuxedo.client import aloud
from tuxedo.kit import money
from tuxedo.kit.messages import outline
from tuxedo.session.session import Session
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.hotspots import Hotspots, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.modes import Modes
from tuxedo.window.speech import table_words
from tuxedo.window.speech.commentary import Commentary
from tuxedo.window.speech.reading import Control, Reading
from tuxedo.window.speech.script import Script, sentence

_REQUESTS = (
    "With Control: T tells the table or the page, P the pot, B the bets, O the odds and U the unseen cards",
    "Control R repeats, and Control J and K go down and up through it a line at a time",
    "Control alone stops the voice, and Control S turns speech off",
)
_QUICKEST_PACE = 0.5
"""No voice is taken to be more than twice as quick as an unhurried one."""
_SETTLING = 0.25
"""What changes by itself is read once it has stood still for so many seconds."""


class Readable(Protocol):
    """What is needed of a screen."""

    hotspots: Hotspots

    def aloud(self, drawn: list[str]) -> list[str]: ...
    def asides(self) -> list[str]: ...
    def answers(self) -> Mapping[str, list[str]]: ...
    def key_bar(self) -> KeyBar: ...


@dataclass
class OpenScreen:
    """A screen that is open, and what has been said of it."""

    screen: Readable
    read: Callable[[], Reading]
    commentary: Commentary | None = None
    purse: str = "Pot"
    lines: list[str] = field(default_factory=list)
    controls: dict[Target, Control] = field(default_factory=dict)
    focus: Target | None = None
    hover: Target | None = None
    keys_told: set[str] = field(default_factory=set)


class Narrator:
    def __init__(self, session: Session, modes: Modes, script: Script) -> None:
        self._session, self._modes, self._script = session, modes, script
        self._on_top: OpenScreen | None = None
        self._key: Key | None = None
        self._acted = self._stale = False
        self._still_for = 0.0
        self._flashed, self._settings = "", session.settings

    def heed(self, key: Key | None) -> None:
        """The player is pressing a key, or using the mouse."""
        self._script.cut_in()
        self._acted, self._key = True, key

    def follow(self, opened: OpenScreen, seconds: float, redrawn: bool) -> None:
        """Once a frame, with the screen that is on top."""
        self._script.elapse(seconds / max(self._modes.pace, _QUICKEST_PACE))
        self._stale, self._still_for = self._stale or redrawn, 0 if redrawn else self._still_for + seconds
        commentary, has_settled = opened.commentary, self._stale and self._still_for >= _SETTLING
        self._follow_modes(opened)
        if opened is not self._on_top:
            self._open(opened)
            if self._on_top is None and not self._script.has_said(table_words.HELP):
                self._script.say(table_words.HELP)
            self._on_top = opened
        elif commentary and commentary.table.stage.hurrying:
            self._script.say("Fast forward. Any key stops it" * self._acted)
        elif commentary and commentary.table.stage.playing:
            commentary.follow()
        elif self._acted or (commentary and commentary.has_moved) or has_settled:
            self._follow_changes(opened)
        if commentary:
            commentary.follow_odds()
        if self._key and self._script.is_empty:
            self._answer_idle_key(opened, self._key)
        self._acted, self._key = False, None

    def _follow_modes(self, opened: OpenScreen) -> None:
        flashed, before, now = self._modes.flashed, self._settings, self._session.settings
        if flashed != self._flashed:
            self._script.say(flashed)
        self._flashed, self._settings = flashed, now
        if opened.commentary and now.cardcount and not before.cardcount:
            self._script.say(table_words.count(opened.commentary.table))

    def _read(self, opened: OpenScreen) -> None:
        drawn, opened.controls = opened.read()
        opened.lines, self._stale = [line for line in opened.screen.aloud(drawn) if line], False
        opened.focus, opened.hover = opened.screen.hotspots.focus, opened.screen.hotspots.hover

    def _open(self, opened: OpenScreen) -> None:
        """On coming back to a screen, its name is enough."""
        known = opened.lines
        self._read(opened)
        self._script.say(*known[:1] * self._script.is_empty, *(it for it in opened.lines if it not in known))
        if opened.commentary:
            (opened.commentary.follow if known else opened.commentary.introduce)()
        self._tell_new_keys(opened)
        self._script.say(*self._describe(opened, opened.focus))

    def _tell_new_keys(self, opened: OpenScreen) -> None:
        """That of the focus comes with the focus."""
        if opened.commentary:
            opened.commentary.ask(opened.controls)
            return
        keys = {target: it.with_key for target, it in opened.controls.items() if it.key and not it.off}
        self._script.say(
            *(it for at, it in keys.items() if at != opened.focus and it not in opened.keys_told)
        )
        opened.keys_told.update(keys.values())

    def _follow_changes(self, opened: OpenScreen) -> None:
        moved = bool(opened.commentary and opened.commentary.has_moved)
        lines, controls, focus, hover = opened.lines, opened.controls, opened.focus, opened.hover
        self._read(opened)
        news = [line for line in opened.lines if line not in lines]
        if not (self._acted or opened.commentary):
            news = _without_counters(news, lines)
            news += [it.label for at, it in opened.controls.items() if at not in controls and not it.key]
        if opened.hover != hover and opened.hover:
            self._script.say(*self._describe(opened, opened.hover))
        elif opened.focus != focus and self._acted:
            self._script.say(*self._describe(opened, opened.focus) * (not moved))
        elif not moved:
            self._script.say(*_changed(controls, opened.controls, opened.focus))
        if opened.commentary:
            opened.commentary.follow()
        self._script.say(*news)
        self._tell_new_keys(opened)
        if opened.focus != focus and not self._acted:  # The page has finished loading.
            self._script.say(*self._describe(opened, opened.focus))

    def _describe(self, opened: OpenScreen, target: Target | None) -> list[str]:
        if target not in opened.controls:
            return [spot.label for spot in opened.screen.hotspots.drawn if spot.target == target]
        if opened.commentary and target.role == "spot":
            return table_words.spot(opened.commentary.table, target.name)
        control = opened.controls[target]
        if target.role == "field":
            return [control.label + ", type to change"]
        return control.in_full

    def _answer_idle_key(self, opened: OpenScreen, key: Key) -> None:
        """Silence would leave the player wondering whether the key was heard."""
        table = opened.commentary.table if opened.commentary else None
        if table and (table.stage.playing or (opened.commentary and opened.commentary.wants_odds)):
            return
        if self._modes.flashed and (len(key.name) > 1 or (table and table.demo.active)):
            self._script.say(self._modes.flashed)
        elif table and key.is_digit:  # The scene has a box of its own.
            self._script.say(key.name)
        elif opened.commentary:
            opened.commentary.remind(opened.controls)
        elif key.name == Action.ENTER.key or not opened.focus:
            self._script.repeat()
        else:
            self._script.say(*self._describe(opened, opened.focus))

    # What the player asks for

    def answer(self, letter: str, opened: OpenScreen, at_table: OpenScreen | None) -> None:
        """`at_table` is the table's, which may lie under the screen that is on top."""
        script, commentary = self._script, at_table and at_table.commentary
        table = commentary.table if commentary else None
        script.cut_in()
        if table:
            table.clock.held = True  # Listening takes longer than a glance.
        if at_table and (answer := at_table.screen.answers().get(letter)):
            script.say(*answer)
        elif letter == "R":
            script.repeat()
        elif letter in ("J", "K"):
            script.step(1 if letter == "J" else -1)
        elif letter == "T":
            script.say(*self._everything(opened))
        elif letter == "P":
            script.say(*self._money(table, at_table.purse if at_table else "Pot"))
        elif letter not in ("B", "O", "U"):
            script.say(*self._keys(opened))
        elif not (table and commentary):
            script.say("You are not at a table")
        elif letter == "O" and opened is at_table:
            commentary.wants_odds = True
        elif letter == "O":
            script.say("Close this page for the odds")
        else:
            script.say(table_words.bets(table) if letter == "B" else table_words.count(table))

    def _everything(self, opened: OpenScreen) -> list[str]:
        self._read(opened)
        if opened.commentary:
            return [*opened.lines, *table_words.layout(opened.commentary.table), *opened.screen.asides()]
        controls = [" ".join(map(sentence, it.in_full)) for it in opened.controls.values()]
        return [*opened.lines, *opened.screen.asides(), *controls]

    def _money(self, table: TableController | None, purse: str) -> list[str]:
        books = self._session.books
        held, net = table.money() if table else (books.pot, books.net)
        standing = f"You are {'up' if net > 0 else 'down'} {money(abs(net))}" if net else "You are even"
        own = aloud.purses(table_words.shown(table)) if table else ""
        return [own, f"{purse} {money(held)}", standing]

    def _keys(self, opened: OpenScreen) -> list[str]:
        self._read(opened)
        if opened.commentary:
            here = table_words.keys(opened.commentary.table, opened.controls)
        else:
            here = [it.with_key for it in opened.controls.values() if it.key and not it.off]
            here += ["Tab moves the focus, Enter presses it, and Escape goes back"]
        bar = opened.screen.key_bar()
        bar |= labelled(Action.ALL_KEYS) if bar else {}
        return [*here, " ".join(f"{label}, {action.cap}." for action, label in bar.items()), *_REQUESTS]


def _without_counters(news: list[str], before: list[str]) -> list[str]:
    """A figure that runs on by itself is said once, and then only on request."""
    known = {outline(line) for line in before}
    return [line for line in news if outline(line) not in known]


def _changed(before: dict[Target, Control], now: dict[Target, Control], focus: Target | None) -> list[str]:
    """Under the focus, a row's new value or a new label. Elsewhere, a label whose value has been set."""
    told = []
    for target, control in now.items():
        was = before.get(target, control)
        if target == focus and control.label != was.label:
            told.append(control.value or "blank" if target.role in ("choice", "field") else control.label)
        elif control.value not in ("", was.value):
            told.append(control.label)
    return told
