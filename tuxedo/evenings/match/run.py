"""A match in play. The rival is a player at the same table, and every round has a fresh shoe.

The Champion's bets and the offer to end come from the solver, so solve a match before playing it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from tuxedo.engine.host import TableHost, told
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match import favours, opponent, reasons, tables, typed, words
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.favours import (
    CAUGHT_ONE_IN,
    FAVOURS,
    LAST_WORD,
    LOW_LIMIT,
    MISDEAL,
    PEEK,
    QUICK_HAND,
)
from tuxedo.evenings.match.grid import player_bets_first
from tuxedo.evenings.match.judging import is_worth_a_pause, with_outlook
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import KEEP, TAKE, MatchPolicy
from tuxedo.evenings.match.rivals import Rival, rivals
from tuxedo.evenings.moment import Decision
from tuxedo.evenings.policy import COURSE_OVER, END
from tuxedo.evenings.run import Run
from tuxedo.kit import POT, Capital, Chance, Message, Move, Refusal, Settled, Stake, money
from tuxedo.kit.events import Event, Finished, Placed, Said, Swept

MATCH_OVER = "The match is over."
Moved = tuple["MatchRun", list[Event]]


class MatchRun(Run):
    @staticmethod
    def begin(evening: Evening, key: str, top_cards: Sequence[str] = ()) -> "MatchRun":
        assert evening.match
        match, rival = evening.match, rivals()[evening.match.rival]
        host = tables.fresh(evening, key, 0, evening.purse, match.rival_purse, top_cards)
        moment = MatchMoment(
            *(evening, 0, evening.purse, host.table.view, host.table.options, None, 0),
            stage="picking" if match.offered else "betting",
            rival_purse=match.rival_purse,
            favours=match.favours,
        )
        company = (Regular(rival.id, rival.title, "", match.rival_purse),)
        run = MatchRun(key, moment, host, company, top_cards=tuple(top_cards))._remarking("greeting")
        run, _ = run._opened(host)
        return run._replace(openings=(run.moment,))

    @property
    def now(self) -> MatchMoment:
        return cast(MatchMoment, self.moment)

    @property
    def rival(self) -> Rival:
        return rivals()[self.now.match.rival]

    def after(self, move: Move) -> Moved:
        now, down = self.now, self.host.table.view.own_stakes
        if now.over:
            raise Refusal(MATCH_OVER)
        if move.verb in ("bet", "remove"):
            host, steps = self.host.play(move)
            return cast(MatchRun, self._with_bet(move, host)), told(steps, POT)
        text = typed.checked(move, now, self.host.options(POT).offers).text
        run = self._replace(moves=(*self.moves, *self.pending, move), pending=(), left=None)
        if move.verb == END:
            return run._ended(bool(now.certain)), []
        if move.verb not in MatchPolicy.verbs and not now.betting:  # Cards that come before the bets.
            host, steps = run.host.play(move)
            run, events = run._opened(host)
            return run, told(steps, POT) + events
        if move.verb not in MatchPolicy.verbs:
            return run._deciding(Decision(now, down[0]))._dealt_to(now, down[0])
        run = run._deciding(Decision(now, None, move.verb, text))
        if move.verb == TAKE:
            held = favours.pick_named(text, now.favours, now.match.offered).applied_to(now.favours)
            run, events = run._at(run.host, stage="betting", favours=held)._opened(run.host)
            return run, [Said(f"You hold {words.favours(held)}", reasons.prices(now, held)), *events]
        return run._standing() if move.verb == KEEP else run._spending(move.verb, text)

    # A round

    def _opened(self, host: TableHost) -> Moved:
        """Reach a table at which a round is beginning. A rival who is first bets as soon as bets open."""
        if self.now.stage != "betting" or host.table.options.locked or player_bets_first(self.now.round):
            return self._at(host), []
        return self._rival_going_first(host)

    def _rival_going_first(self, host: TableHost) -> Moved:
        stake, roll = opponent.answer(self.now, host.table.view, None, self._luck("die"))
        host, events = tables.with_bets(host, self.now, stake)
        return self._at(host, rival_bet=stake, rival_roll=roll), events

    def _dealt_to(self, betting: MatchMoment, stake: Stake) -> Moved:
        """The player's bet is made: the rival answers it, if still to bet, and the cards are dealt."""
        host, events = self.host, list[Event]()
        if betting.rival_bet is None:
            answer, roll = opponent.answer(betting, betting.view, stake, self._luck("die"))
            host, events = tables.with_bets(host, betting, answer)
            betting = replace(betting, rival_bet=answer, rival_roll=roll)
            events.append(words.rivals_answer(betting))
        run, dealt = self._shown_result(host, betting, stake)
        return run, events + dealt

    def _shown_result(self, host: TableHost, betting: MatchMoment, stake: Stake) -> Moved:
        host, events = tables.dealt(host)
        others = [spot for spot in table_of(betting.course).spots if spot != stake.spot]
        slides = {
            spot: tables.dealt(self._bets_again(betting, stake._replace(spot=spot))[0])[0].wallets[POT]
            for spot in (others if QUICK_HAND in self.now.favours else ())
        }
        changes = {
            "stake": stake,
            "rival_bet": betting.rival_bet,
            "before_the_deal": betting,
            "slides": slides,
        }
        run = self._at(host, stage="result", certain=None, **changes)
        if is_worth_a_pause(run.now):
            return run, events
        run, onward = run._standing()
        return run, events + onward

    def _bets_again(self, betting: MatchMoment, stake: Stake) -> tables.Played:
        """The round's table as it was just before the deal, with this bet of the player's."""
        assert betting.rival_bet
        host = tables.as_bets_opened(betting, self.key, self.top_cards)
        if MISDEAL in self.now.spent:
            host = tables.reshuffled(host, self._luck("misdeal"))
        return tables.with_bets(host, self.now, betting.rival_bet, stake)

    def _standing(self) -> Moved:
        """Let the round's result stand, and go on to the next round or to the end."""
        now, evening, finished = self.now, self.evening, self.now.round + 1
        assert now.before_the_deal
        rival = self.regulars[0]._replace(
            last_stake=now.rival_bet, last_gain=now.rival_purse - now.before_the_deal.rival_purse
        )
        run = self._replace(regulars=(rival,))
        fresh: dict[str, Any] = {"round": finished, "stake": None, "spent": frozenset(), "rival_bet": None}
        fresh |= {"rival_roll": 0, "peeked": None, "before_the_deal": None, "slides": {}}
        if finished == evening.rounds or min(now.purse, now.rival_purse) < evening.chip:
            return run._at(self.host, **fresh)._ended(now.lead > 0), []
        host = tables.fresh(evening, self.key, finished, now.purse, now.rival_purse)
        run = run._remarking(opponent.mood(now, now.before_the_deal))
        if evening.course_at(finished) == evening.course_at(now.round):
            host = tables.with_last_round_on_show(host, self.host.table)
        else:
            run = run._replace(left=self.host._replace(policy=MatchPolicy(now, now.course, COURSE_OVER)))
        run, events = run._at(host, stage="betting", **fresh)._opened(host)
        return run._replace(openings=(*run.openings, run.moment)), [] if run.left else events

    def _ended(self, won: bool) -> "MatchRun":
        host, _ = self.host.returning(self.host.table.position.stakes)
        run = self._at(host, stage="won" if won else "lost", rival_bet=None)._remarking(
            "lost" if won else "won"
        )
        return run._closed()

    # Favours

    def _spending(self, favour: str, spot: str) -> Moved:
        now, host, title = self.now, self.host, Capital(self.rival.title)
        run = self._at(host, favours=now.favours - {favour}, spent=now.spent | {favour})._remarking("favour")
        name, host = FAVOURS[favour].name, run.host
        if favour == LAST_WORD:
            run, events = run._rival_going_first(host)
            return run, [Said(name, Message("{} bets first.", title)), *events]
        if favour == LOW_LIMIT:
            events = []
            if now.rival_bet:
                host, steps = host.returning([now.rival_bet])
                host, placed = tables.with_bets(host, run.now, now.rival_bet._replace(cents=now.evening.chip))
                events = told(steps, POT) + placed
            said = Said(name, Message("{} may stake only {}.", title, money(now.evening.chip)))
            return run._at(host, rival_bet=tables.rivals_stake(host)), [*events, said]
        if favour == PEEK:
            card = host.table.top_card()
            assert card
            return run._at(host, peeked=card), [Said(name, words.peeked(card) + ".")]
        if now.before_the_deal is None or now.stake is None:
            return run, [Said(name, Message("You may stake up to {} in this round.", money(run.now.limit)))]
        if favour == MISDEAL:
            host, placed = run._bets_again(now.before_the_deal, now.stake)
            swept = Swept(tuple(pile for pile in now.view.piles if pile not in host.table.view.piles))
            run, events = run._shown_result(host, now.before_the_deal, now.stake)
            said = Said(name, "The result is undone, and the same bets stand.")
            return run, [said, swept, *placed, *events]
        return run._sliding(now.before_the_deal, now.stake._replace(spot=spot))

    def _sliding(self, betting: MatchMoment, stake: Stake) -> Moved:
        if not self._luck("caught").below(CAUGHT_ONE_IN):
            run = self._at(self.host, round=self.now.round + 1, stake=None)._ended(False)
            return run, [Said("Caught!", "The croupier saw your hand move, so you lose the match.")]
        host, dealt = tables.dealt(self._bets_again(betting, stake)[0])
        (settled,) = [event for event in dealt if type(event) is Settled and event.stake.purse == POT]
        run, events = self._at(host)._standing()
        return run, [Placed(stake), settled, Finished("Nobody saw a thing", "Your bet has moved"), *events]

    # Bookkeeping

    def _at(self, host: TableHost, **changes: Any) -> "MatchRun":
        """A new moment at this host's table, with these changes from the last."""
        table, title = host.table, self.rival.title
        changes["purse"] = host.wallets[POT] + table.staked()
        changes["rival_purse"] = host.wallets[title] + table.staked(title)
        now = replace(self.now, view=table.view, options=table.options, moves=len(self.moves), **changes)
        if now.stage == "betting":
            now = with_outlook(now, next((it.moment for it in reversed(self.decisions) if it.stake), None))
        course = (
            self.evening.courses[self.evening.course_at(now.round - now.over)] if now.round else now.course
        )
        habit = self.rival.habit(*table_of(course).sides)
        rival = self.regulars[0]._replace(habit=habit, purse=now.rival_purse, stake=tables.rivals_stake(host))
        policy = MatchPolicy(now, course, MATCH_OVER if now.over else "")
        return self._replace(moment=now, host=host._replace(policy=policy), regulars=(rival,))

    def _deciding(self, decision: Decision) -> "MatchRun":
        return self._replace(decisions=(*self.decisions, decision))

    def _remarking(self, occasion: str) -> "MatchRun":
        """With no occasion, the rival falls silent."""
        line = occasion and self.rival.remark(occasion, Chance(f"{self.key}/talk"), self.now.round)
        return self._replace(regulars=(self.regulars[0]._replace(line=line),))

    def _luck(self, purpose: str) -> Chance:
        """The same for the whole round, whatever the player does in it."""
        return Chance(f"{self.key}/{purpose}/{self.now.round}")
