"""Tells what happens at a table, beat by beat as it is shown, and then what the table is waiting for."""

from collections.abc import Mapping

from tuxedo.client import aloud
from tuxedo.client.announcements import stake_label
from tuxedo.kit import Capital, Card, Stake, joined, sentences
from tuxedo.kit.events import Dealt, Drawn, Lifted, Placed, Revealed, Shuffled
from tuxedo.kit.messages import outline
from tuxedo.window.input.hotspots import Target
from tuxedo.window.play import prompts
from tuxedo.window.play.beats import Beat, Turn
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.prompts import Words
from tuxedo.window.play.squeeze import Squeeze
from tuxedo.window.speech import table_words
from tuxedo.window.speech.reading import Control
from tuxedo.window.speech.script import Script


class Commentary:
    """The playback's listener. What a player has been told once, such as a key, is not told again."""

    def __init__(self, table: TableController, script: Script, own_purse: bool) -> None:
        """With `own_purse`, the screen tells how the player's money stands."""
        self.table, self._script, self._own_purse = table, script, own_purse
        self._pile = self._advice = self._question = ""
        self._moved = self._settled = self._squeezing = self._in_demo = False
        self._bets: dict[tuple[str, str], Stake] = {}
        """Those that have changed since anything was said, by spot and purse."""
        self._words, self._box = Words(""), self._box_now()
        self._recital = aloud.recital(table_words.shown(table))
        self._told: set[object] = set()
        self._last_moves: list[Control] = []
        self._is_silent = True
        """Whether nothing has been said of the move in hand."""
        self.wants_odds = False

    # What the playback tells

    def began(self, beat: Beat) -> None:
        self._moved = True
        if self.table.demo.active and self._is_news(self.table.demo.reason):
            self._say(self.table.demo.reason)
        self._settled |= bool(beat.settled)
        if beat.said:
            self._say(beat.said.words)
            self._words = Words(beat.said.headline, beat.said.sentence)
        elif type(beat.first) is Shuffled:
            self._say("The cards are shuffled")
        elif beat.seconds:
            self._say()

    def landed(self, beat: Beat, skipping: bool) -> None:
        match beat.first:
            case Dealt(pile, Card() as card) | Turn(pile, _, card, _):
                self._say_cards(pile, card)
            case Revealed(pile, cards):
                self._say_cards(pile, *cards)
            case Drawn(number, hit) if not skipping:  # The result sums them up.
                self._say(f"{number}, caught" if hit else str(number))
            case Placed(stake) | Lifted(stake) if not beat.others:
                self._bets[stake.spot, stake.purse] = stake

    def holds(self, more_to_come: bool) -> bool:
        return self._script.is_behind and (more_to_come or self.table.demo.active)

    def _say_cards(self, pile: str, *cards: Card) -> None:
        named = "" if pile == self._pile else f"{pile.capitalize()}: "
        self._say(sentences(Capital(named + joined(cards, ", "))))
        self._pile = pile

    def _say(self, *lines: str) -> None:
        """After any bets that have changed, each as it now stands."""
        stage, changed, self._bets, self._pile = self.table.stage, self._bets, {}, self._pile * (not lines)
        # Many rounds go by in a word's time.
        if stage.hurrying or (self.table.demo.active and not self.table.modes.pace):
            return
        down = {(stake.spot, stake.purse): stake for stake in stage.view.stakes}
        placed = [down[place] for place in changed if place in down]
        lifted = [stake_label(stake, stage.options) for place, stake in changed.items() if place not in down]
        gone = "Taken back: " + joined(lifted, ", ") if lifted else ""
        self._script.say(gone, table_words.stakes(self.table, placed), *lines)
        self._is_silent &= not (changed or lines)

    def _is_news(self, thing: object) -> bool:
        """Only the first time that it is asked."""
        known = thing in self._told
        self._told.add(thing)
        return not known

    # Once a frame

    @property
    def has_moved(self) -> bool:
        """Whether a move has come to rest, and `follow` has yet to hear of it."""
        return self._moved and not self.table.stage.playing

    def introduce(self) -> None:
        table, snapshot = self.table, table_words.shown(self.table)
        if not self._own_purse:
            self._script.say(table_words.purse(table, "Pot"))
        if table.stage.playing:
            return
        words = self._words = table.words()
        if words == prompts.welcome(snapshot):
            self._script.say(snapshot.game.first_bet or snapshot.view.table.blurb, "F5 has the rules")
        elif not self._is_idle(words):
            self._script.say(words.headline, words.sentence)
        if snapshot.options.mid_round:
            self._script.say(aloud.piles(snapshot.view.piles))
        if snapshot.stakes:
            self._script.say(table_words.bets(table))

    def follow(self) -> None:
        table = self.table
        squeezing = table.playback.squeeze is not None and not table.playback.squeezes_itself
        if squeezing and not self._squeezing:
            self._script.say("Squeeze it" + ": hold Space, or press any other key" * self._is_news(Squeeze))
        self._squeezing = squeezing
        if table.stage.playing:
            return
        if self._moved:
            self._come_to_rest()
        if table.demo.active != self._in_demo:
            self._in_demo = table.demo.active
            untold = "" if table.modes.pace else table_words.purse(table, "Pot")
            self._script.say(*() if self._in_demo else (untold, "Your turn"))
        self._follow_croupier()
        self._follow_box()
        self._moved = False

    def ask(self, controls: Mapping[Target, Control]) -> None:
        """A new question; and the keys that have just come to mean something, unless all are known."""
        table = self.table
        if table.stage.playing or table.demo.active:
            return
        if (question := table_words.question(table)) != self._question:
            self._question = question
            self._script.say(question)
        if (how := table_words.how_to_bet(table, in_full=False)) and self._is_news(table.box):
            self._script.say(*how)
        moves = table_words.moves(table, controls)
        fresh, self._last_moves = [move for move in moves if move not in self._last_moves], moves
        if sum(self._is_news((outline(move.with_key), bool(move.detail))) for move in fresh):
            self._script.say(*(line for move in fresh for line in move.in_full))

    def follow_odds(self) -> None:
        """They come when they have been worked out. While they are on show, so does each new advice."""
        table, live = self.table, self.table.odds
        if self.wants_odds:
            live.update(None if table.stage.playing else table.snapshot)
        elif not table.modes.settings.odds:
            self._advice = ""
            return
        if not live.current or table.stage.playing:
            return
        advice = live.latest.odds.advice if live.latest.odds else ""
        if self.wants_odds:
            self._script.say(*table_words.odds(live.latest))
        elif advice != self._advice and not table.demo.active:
            self._script.say(advice)
        self._advice, self.wants_odds = advice, False

    def remind(self, controls: Mapping[Target, Control]) -> None:
        """For a key that changed nothing."""
        words = self.table.words()
        if self._is_idle(words):
            self._script.say(table_words.question(self.table) or table_words.bets(self.table))
            self._script.say(*(move.with_key for move in table_words.moves(self.table, controls)))
        else:
            self._script.say(words.headline, words.sentence)

    def _come_to_rest(self) -> None:
        table, snapshot = self.table, table_words.shown(self.table)
        self._say()
        before, self._recital, self._pile = self._recital, aloud.recital(snapshot), ""
        if self._settled and not self._own_purse and len(snapshot.purses) < 2:
            self._say(table_words.purse(table, "Pot"))
        news, question = [line for line in self._recital if line not in before], table_words.question(table)
        is_covered = snapshot.view.table.decks and not table_words.shows_spots(table)  # As by a review.
        if self._is_silent or is_covered:
            self._say(*news)
        elif snapshot.options.prompt and (self._settled or question != self._question):
            self._say(*news[-1:])  # The game's account ends with what bears on its question.
        self._question *= not self._settled
        self._settled, self._is_silent = False, True
        if table.words().headline == self._words.headline:  # It may have gained the question.
            self._words = table.words()

    def _follow_croupier(self) -> None:
        before, words = self._words, self.table.words()
        self._words = words
        if words[:2] != before[:2] and not self._is_idle(words):
            self._script.say(words.headline, words.sentence * (words.sentence != before.sentence))

    def _is_idle(self, words: Words) -> bool:
        """Whether the croupier is only telling the eye what to click."""
        table = self.table
        is_finale = table.finale is not None and words.headline == table.finale[0]
        return is_finale or words == prompts.waiting(table.snapshot)

    def _box_now(self) -> tuple[str, bool, int]:
        return self.table.box.typed, self.table.box.reversed, self.table.stage.dollars

    def _follow_box(self) -> None:
        box, (typed, was_reversed, dollars) = self.table.box, self._box
        self._box = self._box_now()
        if not self._script.is_empty or self._moved:
            return
        if box.typed != typed:
            self._script.say(box.typed or "Cleared")
        elif box.reversed != was_reversed:
            self._script.say(f"{box.reversal.word.capitalize()} {'on' if box.reversed else 'off'}")
        elif self.table.stage.dollars != dollars:
            self._script.say(box.amount)
