"""A table in the window: joins its controller to its scene, the speaker and the dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name
from traceback import walk_tb
from typing import ClassVar

from tuxedo.client.snapshot import Connection
from tuxedo.engine.catalog import instructions
from tuxedo.engine.faults import one_line
from tuxedo.kit import Feat, Offer, Shorthand, joined
from tuxedo.kit.events import Lifted, Placed
from tuxedo.session.session import Session
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.keys import Key
from tuxedo.window.play import table_keys
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.cashier import Cashier
from tuxedo.window.screens.dialogs import Question
from tuxedo.window.screens.forms import Entry, Menu, form_for
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound import Cue
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table import renderer
from tuxedo.window.table.effects import Effects
from tuxedo.window.table.scene import Scene


class TableScreen(Screen):
    own_purse = ""
    """What speech calls the money that is played with, if it is not the pot. The table must show it."""
    _CONTROLLER: ClassVar[Callable[..., TableController]] = TableController

    def __init__(
        self,
        session: Session,
        modes: Modes,
        speaker: Speaker,
        show: Callable[[Screen], None],
        connection: Connection | None = None,
    ) -> None:
        super().__init__()
        self._session, self._modes, self._speaker, self._show = session, modes, speaker, show
        self.attended = True
        """Whether the window has the player's attention."""
        self.controller = type(self)._CONTROLLER(session, modes, self.hotspots, self, connection)
        self.stage, game = self.controller.stage, self.controller.game
        self.effects = Effects(self.controller.money()[0])
        self._trophies: list[Feat] = []
        """Those that the last move won."""
        try:
            self.scene: Scene = (resolve_name(game.scene) if game.scene else Scene)(self.stage)
            if not isinstance(self.scene, Scene):
                raise TypeError(f"{game.scene} is not a Scene")
            self.controller.scene = self.scene
        except (Exception, SystemExit) as error:
            self.drop_scene(error)

    def blames_scene(self, error: BaseException) -> bool:
        """Whether it arose in a game's own scene, or in the code that acts on that scene's answers."""
        suspects = type(self.scene).__module__.partition(".")[0], "tuxedo.window.table", "tuxedo.window.play"
        modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
        return type(self.scene) is not Scene and any(module.startswith(suspects) for module in modules)

    def drop_scene(self, error: BaseException) -> None:
        """Go on at the plain table, since the game's own has gone wrong."""
        self.controller.scene = self.scene = Scene(self.stage)
        name = self.controller.game.name
        self._session.tell(f"{name} could not draw its own table, so it has a plain one ({one_line(error)}).")

    def money(self) -> tuple[int, int]:
        """The pot as far as it has counted, and the net."""
        return self.effects.pot, self.controller.money()[1]

    @property
    def _pace(self) -> float:
        """0 when nothing may move."""
        return 0 if self._modes.settings.reduced_motion else self._modes.pace

    def update(self, seconds: float) -> bool:
        listener = self.controller.playback.listener
        listening = listener is not None and listener.holds(more_to_come=True)
        changed = self.controller.update(seconds, self.attended and not listening)
        for trophy in () if self.stage.playing else self._session.take_trophies():
            self.effects.award(trophy)
            self._trophies.append(trophy)
            self.sound("big_win")
        return self.effects.update(seconds, self._pace, self.controller.money()[0]) or changed

    def prepare(self, canvas: WindowCanvas) -> None:
        self.controller.follow_pointer()

    def draw_ahead(self, canvas: WindowCanvas) -> None:
        if not self.stage.playing and self.stage.view.table.decks:
            self.felt(canvas).prepare_card(self.scene.card_width)

    @property
    def title(self) -> str:
        game, name = self.controller.game, self.stage.view.table.name
        alone = game.joins and len(game.tables) == 1
        both = joined([game.name, Shorthand("  ·  ", ", "), name])
        return game.name if alone or game.name == name else both

    def instructions(self) -> str:
        return instructions(self.controller.game)

    def aloud(self, drawn: list[str]) -> list[str]:
        """The play itself is told from its beats."""
        return [self.title, *(f"A trophy: {it.name}. {it.description}" for it in self._trophies)]

    def draw(self, canvas: WindowCanvas) -> None:
        renderer.draw_backdrop(canvas, canvas, self.controller, self.scene, self.title)
        renderer.draw(canvas, canvas, self.controller, self.scene, self.effects)

    def felt(self, canvas: WindowCanvas) -> WindowCanvas:
        """What the scene draws on."""
        return canvas

    def key_bar(self) -> KeyBar:
        count = [Action.COUNT] * bool(self.stage.view.table.decks)
        peek = [Action.PEEK] * (self._modes.demo and bool(count))  # It was a secret in 1987.
        return labelled(
            Action.DEMO, *count, Action.RULES, *peek, Action.ODDS, Action.GAMES, Action.SLOWER, Action.FASTER
        )

    def hold(self, key: Key) -> bool:
        if key.is_digit:  # It ends the movement like any key, but an amount must not lose its first digit.
            self.interrupt()
        squeeze = self.controller.playback.squeeze
        if squeeze and key.name == "space":
            squeeze.hold()
        return bool(squeeze) and key.name == "space"

    def release(self) -> bool:
        squeeze = self.controller.playback.squeeze
        return bool(squeeze and squeeze.release() and self.interrupt())

    def interrupt(self) -> bool:
        was_playing = self.stage.playing
        self.controller.playback.finish()
        return self.controller.stop_forward() or was_playing

    def press(self, key: Key) -> bool:
        return table_keys.press(self.controller, key)

    def erase(self) -> bool:
        return self.controller.box.erase()

    # What the controller asks for

    def sound(self, cue: Cue) -> None:
        self._speaker.play(cue)

    def begin_move(self) -> None:
        self.effects.ceremony.end()
        self._trophies = []

    def begin_beat(self, beat: Beat) -> None:
        event, result = None if beat.others else beat.first, self.controller.playback.result
        if beat.ending and result and beat.settled:
            best = max(self.stage.results, key=lambda bet: bet.gain).stake.spot
            box = self.scene.spots().get(best)
            origin = self.scene.chips_at(best, box) if box else (self.scene.plaque.cx, self.scene.plaque.cy)
            self.effects.ceremony.begin(result, origin, self.stage.options.unit)
        elif isinstance(event, Placed | Lifted) and event.stake.spot in self.scene.spots():
            self.effects.toss(event.stake, onto_table=type(event) is Placed)

    def ask_for_blanks(self, offer: Offer) -> None:
        self._show(form_for(offer, self.controller.submit))

    def ask_to_confirm(self, offer: Offer, go_ahead: Callable[[], object]) -> None:
        self._show(
            Question(f"{offer.label}?", "What is on the table will be gone for good.", offer.label, go_ahead)
        )

    def ask_which(self, offers: Sequence[Offer]) -> None:
        entries = [Entry(it.label, it.key, partial(self.controller.take_offer, it.verb)) for it in offers]
        self._show(Menu("More moves", entries))

    def offer_cashier(self, why: str) -> None:
        self._show(Cashier(self._session, self._speaker, self.stage.say, why))
