"""Acey-ducey: will the third card fall between the first two?"""

from collections.abc import Sequence

from tuxedo.kit import (
    Advice,
    Area,
    Capital,
    Card,
    Chance,
    Feat,
    Forecaster,
    Game,
    Hand,
    HouseRules,
    Layout,
    Message,
    Move,
    Odds,
    Offer,
    Opening,
    Options,
    Outcome,
    Refusal,
    Settled,
    Spot,
    Table,
    View,
)
from tuxedo_acey_ducey import forecast, odds, rules
from tuxedo_acey_ducey.rules import AceyDealer, State

AceyView = View[HouseRules, State]
_SPOTS = (Spot("between", "Between", "B"),)
_NEEDLE = Feat("needle", "The eye of the needle", "Win at acey-ducey when only one rank lies between.")
_POST = Feat("post", "Off the post", "Bet between an ace and a king at acey-ducey, and lose.")


class AceyDucey(Game[HouseRules, State]):
    contract = 3
    id = "acey-ducey"
    name = "Acey-ducey"
    tables = (Table("acey-ducey", "Acey-ducey", "Bet that a third card will fall between the first two."),)
    seats = 40
    state = State
    first_bet = "Deal two cards for free. If the gap is wide, bet that the third falls between them."
    order = 5
    felt = "#1c3f7a"
    emblem = "AC 7H KD"
    scene = "tuxedo_acey_ducey.scene:AceyDuceyScene"
    abreast = "tuxedo_acey_ducey.abreast:AceyDuceyAbreast"
    keeps_limits = True
    feats = (_NEEDLE, _POST)

    def options(self, view: AceyView) -> Options:
        if not view.state.waiting:
            return Options(_SPOTS, (Offer("deal", "Deal"),), locked="Deal the two cards first, then bet.")
        offers = Offer("deal", "Deal", needs_bet=True), Offer("pass", "Pass", "P", waits=True)
        prompt = Message("{}?", Capital(rules.between(view.cards("pair"))))
        return Options(_SPOTS, offers, prompt, mid_round=True)

    def step(self, dealer: AceyDealer, move: Move) -> None:
        if move.verb == "pass":
            rules.pass_pair(dealer, move.actor)
        elif dealer.state.waiting:
            rules.deal_third(dealer)
        else:
            rules.deal_pair(dealer)

    def advise(self, view: AceyView, peek: Card | None, chance: Chance) -> Advice:
        if not view.state.waiting:
            return Advice(Move("deal"), "The pair costs nothing to see.")
        if peek:
            good = peek.rank in rules.gap(view.cards("pair"))
            reason = f"The next card {'falls' if good else 'does not fall'} between."
        else:
            inside, unseen = odds.winners(view)
            good, reason = 2 * inside > unseen, f"{inside} of the {unseen} unseen cards lie between."
        return Advice(odds.bet_or_pass(view, good), reason)

    def odds(self, view: AceyView) -> Odds:
        return odds.odds(view)

    def prospects(self, view: AceyView) -> Sequence[Outcome]:
        return odds.prospects(view)

    def forecaster(
        self, view: AceyView, dealt: range, spots: Sequence[str], most_states: int
    ) -> Forecaster | None:
        return forecast.AceyForecaster() if forecast.counting_matters(dealt) else None

    def match_odds(self, view: AceyView) -> Sequence[Opening]:
        return odds.match_odds(view)

    def start_match_round(self, dealer: AceyDealer) -> None:
        """A pair with no room would leave the next a thinner deck, so the cards are shuffled again."""
        while not rules.gap(dealer.undealt[:2]):
            dealer.shuffle()

    def achieved(self, view: AceyView, settled: Sequence[Settled]) -> Sequence[Feat]:
        width, won = len(rules.gap(view.cards("pair"))), settled[0].gain > 0
        return [_NEEDLE] if won and width == 1 else [_POST] if not won and width == rules.WIDEST else []

    def layout(self, view: AceyView) -> Layout:
        note = "the pair comes first"
        if view.state.waiting:
            note = "{} of the {} unseen cards win".format(*odds.winners(view))
        hands = Hand("pair", "The pair"), Hand("third", "Third card")
        notes = ("Ace is low, and a matching rank loses.",)
        return Layout(hands, Area.row({"between": note}, high=4.4), notes=notes, counted=True)

    def check(self, dealer: AceyDealer) -> None:
        pair = dealer.cards("pair")
        if len(pair) not in (0, 2) or len(dealer.cards("third")) > 1:
            raise ValueError("its cards are not a pair and a third")
        if dealer.state.waiting:
            if not pair or not rules.gap(pair) or not dealer.left or dealer.cards("third"):
                raise ValueError("it waits for a bet on a pair that cannot take one")
        elif dealer.stakes or dealer.left <= rules.RESHUFFLE_AT:
            raise ValueError("it is neither between rounds nor in one")

    def suppose(self, dealer: AceyDealer, seen: Sequence[Card]) -> None:
        if not seen:
            return
        if len(seen) < 2 or not rules.gap(seen[-2:]):
            raise Refusal("The last two seen cards are the pair, and a rank must lie between them.")
        super().suppose(dealer, seen[:-2])
        if dealer.left <= rules.RESHUFFLE_AT:
            raise Refusal("With so few cards left, the deck would have been reshuffled.")
        dealer.stack(seen[-2:])
        rules.deal_pair(dealer)
