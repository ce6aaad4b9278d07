"""A match in play. The rival is a player at the same table, and every round has a fresh shoe.

The Champion's bets and the offer to end come from the solver, so solve a match before playing it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from tuxedo.client.announcements import stake_in_words
from tuxedo.engine.figures import likelihood
from tuxedo.engine.host import Policy, TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match import favours, solver, words
from tuxedo.evenings.match.deals import deals_in_view, table_of
from tuxedo.evenings.match.favours import (
    CAUGHT_ONE_IN,
    FAVOURS,
    LAST_WORD,
    LOW_LIMIT,
    MISDEAL,
    PEEK,
    QUICK_HAND,
    Held,
)
from tuxedo.evenings.match.grid import player_bets_first
from tuxedo.evenings.match.judging import as_bet, is_worth_a_pause, with_outlook
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import END, KEEP, TAKE, MatchPolicy
from tuxedo.evenings.match.rivals import Rival, rivals
from tuxedo.evenings.moment import Decision
from tuxedo.evenings.policy import COURSE_OVER
from tuxedo.evenings.run import Run
from tuxedo.kit import POT, Capital, Chance, Message, Move, Refusal, Settled, Stake, listed, money, quoted
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Event, Finished, Placed, Said

MATCH_OVER = "The match is over."
Moved = tuple["MatchRun", list[Event]]


class MatchRun(Run):
    @staticmethod
    def begin(evening: Evening, key: str, top_cards: Sequence[str] = ()) -> "MatchRun":
        assert evening.match
        match, rival = evening.match, rivals()[evening.match.rival]
        host = _fresh_table(evening, key, 0, evening.purse, match.rival_purse, top_cards)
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
        self._check_offered(move)
        run = self._replace(moves=(*self.moves, *self.pending, move), pending=(), left=None)
        if move.verb == END:
            return run._ended(bool(now.certain)), []
        if move.verb not in MatchPolicy.verbs and not now.betting:  # Cards that come before the bets.
            host, steps = run.host.play(move)
            run, events = run._opened(host)
            return run, told(steps, POT) + events
        if move.verb not in MatchPolicy.verbs:
            return run._deciding(Decision(now, down[0]))._dealt_to(now, down[0])
        text = favours.pick_named(move.text, now.favours, now.match.offered).text if move.verb == TAKE else ""
        text = self._spot_named(move.text) if move.verb == QUICK_HAND else text
        run = run._deciding(Decision(now, None, move.verb, text))
        if move.verb == TAKE:
            held = favours.pick_named(text, now.favours, now.match.offered).applied_to(now.favours)
            run, events = run._at(run.host, stage="betting", favours=held)._opened(run.host)
            return run, [Said(f"You hold {words.favours(held)}", _prices(now, held)), *events]
        return run._standing() if move.verb == KEEP else run._spending(move.verb, text)

    def _check_offered(self, move: Move) -> None:
        offers = self.host.options(POT).offers
        offer = next((offer for offer in offers if offer.verb == move.verb), None)
        if offer is None and move.verb in FAVOURS:
            raise Refusal(f"You do not hold the favour {FAVOURS[move.verb].name}.")
        if offer is None:
            verbs = ["bet"] * self.now.betting + [it.verb for it in offers if not it.closed]
            raise Refusal(f"{quoted(move.verb)} is not a move in a match now: you may {listed(verbs)}.")
        if offer.closed or (move.text and move.verb not in (TAKE, QUICK_HAND)):
            raise Refusal(offer.closed or f"'{offer.verb}' takes nothing after it.")

    def _spot_named(self, text: str) -> str:
        spots = list(self.now.slides)
        if (name := text.strip().lower() or (spots[0] if not spots[1:] else "")) not in spots:
            raise Refusal(f"Name the spot to slide the bet to: {listed(spots)}.")
        return name

    # A round

    def _opened(self, host: TableHost) -> Moved:
        """Reach a table at which a round is beginning. A rival who is first bets as soon as bets open."""
        now, events = self.now, list[Event]()
        if now.stage != "betting":
            return self._at(host), []
        if not (host.table.options.locked or player_bets_first(now.round)):
            host, events = self._with_rivals_bet(host, None)
        return self._at(host, rival_bet=self._rivals_stake(host)), events

    def _with_rivals_bet(self, host: TableHost, seen: Stake | None) -> tuple[TableHost, list[Event]]:
        now, chip, spots = self.now, self.evening.chip, table_of(self.now.course).spots
        deals, shown = deals_in_view(now.course, host.table.view), seen and as_bet(now, seen)
        rolls = solver.solution_of(now.evening).model.answers(
            now.round, deals, now.purse, now.rival_purse, shown
        )
        # Every habit's chances are sixths, as on a die.
        spot, chips = map(
            int, self._luck("die").choice([bet for chance, bet in rolls for _ in range(round(6 * chance))])
        )
        return self._betting(
            host, Stake(spots[spot], chip * (1 if LOW_LIMIT in now.spent else chips), purse=self.rival.title)
        )

    def _betting(self, host: TableHost, *stakes: Stake) -> tuple[TableHost, list[Event]]:
        host, events = (
            host._replace(
                policy=MatchPolicy(replace(self.now, stage="betting", stake=None), self.now.course)
            ),
            [],
        )
        for stake in stakes:
            host, steps = host.play(Move.bet(stake.spot, stake.cents // DOLLAR).by(stake.purse))
            events += told(steps, POT)
        return host, events

    def _rivals_stake(self, host: TableHost) -> Stake | None:
        return next((stake for stake in host.table.position.stakes if stake.purse != POT), None)

    def _dealt_to(self, betting: MatchMoment, stake: Stake) -> Moved:
        """The player's bet is made: the rival answers it, if still to bet, and the cards are dealt."""
        host, events = self.host, list[Event]()
        if betting.rival_bet is None:
            host, events = self._with_rivals_bet(host, stake)
            answer = stake_in_words(cast(Placed, events[-1]).stake, betting.options)
            events.append(Said(Message("{} answers", Capital(self.rival.title)), answer + "."))
        run, dealt = self._shown_result(host, replace(betting, rival_bet=self._rivals_stake(host)), stake)
        return run, events + dealt

    def _shown_result(self, host: TableHost, betting: MatchMoment, stake: Stake) -> Moved:
        host, events = _deal(host)
        others = [spot for spot in table_of(betting.course).spots if spot != stake.spot]
        slides = {
            spot: _deal(self._bets_again(betting, stake._replace(spot=spot))[0])[0].wallets[POT]
            for spot in (others if QUICK_HAND in self.now.favours else ())
        }
        changes = {
            "stake": stake,
            "rival_bet": betting.rival_bet,
            "before_the_deal": betting,
            "slides": slides,
        }
        run = self._at(host, stage="result", **changes)
        if is_worth_a_pause(run.now):
            return run, events
        run, onward = run._standing()
        return run, events + onward

    def _bets_again(self, betting: MatchMoment, stake: Stake) -> tuple[TableHost, list[Event]]:
        """The round's table as it was just before the deal, with this bet of the player's."""
        assert betting.rival_bet
        host = _fresh_table(
            self.evening, self.key, betting.round, betting.purse, betting.rival_purse, self.top_cards
        )
        while host.table.options.locked:
            host, _ = host.play(Move(host.table.options.offers[0].verb))
        if MISDEAL in self.now.spent:
            shoe = host.table.position.shoe
            shoe = shoe._replace(undealt=self._luck("misdeal").shuffled(shoe.undealt))
            host = host._replace(table=host.table._replace(position=host.table.position._replace(shoe=shoe)))
        return self._betting(host, betting.rival_bet, stake)

    def _standing(self) -> Moved:
        """Let the round's result stand, and go on to the next round or to the end."""
        now, evening, finished = self.now, self.evening, self.now.round + 1
        assert now.before_the_deal
        rival = self.regulars[0]._replace(
            last_stake=now.rival_bet, last_gain=now.rival_purse - now.before_the_deal.rival_purse
        )
        run = self._replace(regulars=(rival,))
        fresh: dict[str, Any] = {"round": finished, "stake": None, "spent": frozenset(), "rival_bet": None}
        fresh |= {"peeked": None, "before_the_deal": None, "slides": {}}
        if finished == evening.rounds or min(now.purse, now.rival_purse) < evening.chip:
            return run._at(self.host, **fresh)._ended(now.lead > 0), []
        host = _fresh_table(evening, self.key, finished, now.purse, now.rival_purse)
        run = run._remarking(_mood(now, now.before_the_deal))
        if evening.course_at(finished) == evening.course_at(now.round):
            host = _with_last_round_on_show(host, self.host.table)
        else:
            run = run._replace(left=self.host._replace(policy=MatchPolicy(now, now.course, COURSE_OVER)))
        run, events = run._at(host, stage="betting", **fresh)._opened(host)
        return run._replace(openings=(*run.openings, run.moment)), [] if run.left else events

    def _ended(self, won: bool) -> "MatchRun":
        host, _ = self.host.returning(self.host.table.position.stakes)
        run = self._at(host, stage="won" if won else "lost", rival_bet=None)._remarking(
            "lost" if won else "won"
        )
        earlier = [opening for opening in run.openings if opening.round < run.now.round or not opening.round]
        return run._replace(openings=(*earlier, run.moment))

    # Favours

    def _spending(self, favour: str, spot: str) -> Moved:
        now, host, title = self.now, self.host, Capital(self.rival.title)
        run = self._at(host, favours=now.favours - {favour}, spent=now.spent | {favour})._remarking("favour")
        name, host = FAVOURS[favour].name, run.host
        if favour == LAST_WORD:
            host, events = run._with_rivals_bet(host, None)
            return run._at(host, rival_bet=run._rivals_stake(host)), [
                Said(name, Message("{} bets first.", title)),
                *events,
            ]
        if favour == LOW_LIMIT:
            events = []
            if now.rival_bet:
                host, steps = host.returning([now.rival_bet])
                host, placed = run._betting(host, now.rival_bet._replace(cents=now.evening.chip))
                events = told(steps, POT) + placed
            said = Said(name, Message("{} may stake only {}.", title, money(now.evening.chip)))
            return run._at(host, rival_bet=run._rivals_stake(host)), [*events, said]
        if favour == PEEK:
            card = host.table.top_card()
            return run._at(host, peeked=card), [Said(name, Message("The next card is the {}.", card))]
        if now.before_the_deal is None or now.stake is None:
            return run, [Said(name, Message("You may stake up to {} in this round.", money(run.now.limit)))]
        if favour == MISDEAL:
            host, placed = run._bets_again(now.before_the_deal, now.stake)
            run, events = run._shown_result(host, now.before_the_deal, now.stake)
            return run, [Said(name, "The result is undone, and the same bets stand."), *placed, *events]
        return run._sliding(now.before_the_deal, now.stake._replace(spot=spot))

    def _sliding(self, betting: MatchMoment, stake: Stake) -> Moved:
        if not self._luck("caught").below(CAUGHT_ONE_IN):
            run = self._at(self.host, round=self.now.round + 1, stake=None)._ended(False)
            return run, [Said("Caught!", "The croupier saw your hand move, and the match is forfeit.")]
        host, dealt = _deal(self._bets_again(betting, stake)[0])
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
        rival = self.regulars[0]._replace(habit=habit, purse=now.rival_purse, stake=self._rivals_stake(host))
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


def _mood(result: MatchMoment, before: MatchMoment) -> str:
    """The rival neither crows over a round that has cut their lead, nor sighs over one that has cut yours."""
    if (result.purse, result.rival_purse) == (before.purse, before.rival_purse) or not result.lead:
        return ""
    if result.lead > 0:
        return "behind" * (result.lead >= before.lead)
    return "ahead" * (result.lead <= before.lead)


def _prices(picking: MatchMoment, taken: Held) -> str:
    """What each favour on offer was worth, now that the choice is made."""
    par, held = solver.solution_of(picking.evening).par, picking.favours
    hands = {pick.applied_to(held): pick for pick in favours.picks(held, picking.match.offered)}
    if taken == held and len(hands) == 1:
        return "You already held all that was on offer."
    best = max(hands, key=par)
    gained = f"That {'leaves' if taken == held else 'makes'} your chance of the Cup {likelihood(par(taken))}"
    if par(best) - par(taken) < 0.0005:
        return f"{gained}, and nothing on offer was better."
    return f"{gained}. To {hands[best].words} would have made it {likelihood(par(best))}."


def _fresh_table(
    evening: Evening, key: str, finished: int, purse: int, rival_purse: int, top_cards: Sequence[str] = ()
) -> TableHost:
    """`top_cards` lie on the first round's shoe."""
    assert evening.match
    course, deal = evening.courses[evening.course_at(finished)], () if finished else top_cards
    table = TableState.new(course.listing, course.rules, f"{key}/round/{finished}", deal, for_match=True)
    return TableHost.open(table, purse).join(rivals()[evening.match.rival].title, rival_purse)


def _with_last_round_on_show(host: TableHost, last: TableState) -> TableHost:
    """Its cards lie there until the next deal sweeps them, and Rebet offers its bet."""
    table = host.table
    table = TableState.at(table.game, table.position._replace(piles=last.view.piles), table.key, table.used)
    return host._replace(table=table._replace(decided=last.decided))


def _deal(host: TableHost) -> tuple[TableHost, list[Event]]:
    host, steps = host._replace(policy=Policy()).play_round(
        lambda host: Move(host.table.options.offers[0].verb)
    )
    return host, told(steps, POT)
