"""Baccarat, chemin de fer, punto banco and the big table."""

from collections.abc import Sequence
from dataclasses import replace

from tuxedo.kit import (
    Advice,
    Card,
    Chance,
    Feat,
    Game,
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
    Table,
    View,
    parse_card,
)
from tuxedo_baccarat import rules
from tuxedo_baccarat.rules import OPTION, BaccaratDealer, State, check_seen
from tuxedo_baccarat.variants import BIG_TABLE, PAYS, PLAIN, VARIANTS, switched, variant_at

BaccaratView = View[HouseRules, State]

FRESH_SHOE = {
    "left": -0.010033609,
    "right": -0.010033609,
    "cheval": 0.001972074,
    "win": -0.012374149,
    "lose": 0.012374149,
    "player": -0.012350813,
    "banker": -0.010579058,
    "tie": -0.143596288,
    "player-pair": -0.103614458,
    "banker-pair": -0.103614458,
    "seven": -0.076113345,
    "eight": -0.101876322,
}
"""What `odds` gives for a fresh shoe, hitting on 5, kept so that no deal waits. A test compares."""
FRESH_SHOE_WITH_NO_COMMISSION = FRESH_SHOE | {"banker": -0.010183008}

_PAID_HAND = (Offer("deal", "Deal", needs_bet=True),)
_PAID_OR_FREE_HAND = (*_PAID_HAND, Offer("pass", "Free hand", "F", waits=True))
_NINE = Feat("nine", "La grande", "Win at a baccarat table when a natural 9 beats a natural 8.")
_TIE = Feat("tie", "Égalité", "Win a bet on Tie at punto banco.")
_DEAL = Advice(Move("deal"), "The bet is down.")
_GOOD_FIRST_CARDS = range(6, 10)
"""The values of a hand's first card that make it the better side."""


class Baccarat(Game[HouseRules, State]):
    contract = 3
    id = "baccarat"
    name = "Baccarat"
    tables = (
        Table(
            "baccarat",
            "Baccarat",
            "Bet on which of two hands will beat the house's.",
            decks=6,
            about="The hand nearest to nine wins. You may bet on the left hand, the right or both, and you "
            "decide whether a hand of five takes another card.",
        ),
        Table(
            "chemin-de-fer",
            "Chemin de fer",
            "One hand plays the house. Bet on it to win or to lose.",
            decks=6,
            about="The simplest baccarat, with one hand a side. You decide whether a hand of five takes "
            "another card.",
        ),
        Table(
            "punto-banco",
            "Punto banco",
            "Bet on Player, Banker or a tie, as casinos play today.",
            decks=8,
            rules=PLAIN,
            about="Fixed rules decide every card, so you only choose your bet. Charts beside the table show "
            "which side has won each round.",
        ),
        Table(
            "big-table",
            "Big table",
            "Punto banco with side bets and no commission.",
            decks=8,
            rules=BIG_TABLE,
            about="A winning bet on Banker is paid in full, without the usual 5% charge. Four extra bets "
            "pay from 11 to 1 up to 40 to 1.",
        ),
    )
    seats = 40
    state = State
    order = 1
    felt = "#741c2b"
    emblem = "KS 9D"
    scene = "tuxedo_baccarat.scene:BaccaratScene"
    abreast = "tuxedo_baccarat.abreast:BaccaratAbreast"
    keeps_limits = True
    fresh_shoe_figures = True
    feats = (_NINE, _TIE)

    def options(self, view: BaccaratView) -> Options:
        spots = variant_at(view.table.id, view.rules).spots
        if not view.state.asking:
            return Options(spots, _PAID_OR_FREE_HAND if switched(view.rules).free_hands else _PAID_HAND)
        return Options(
            spots,
            (rules.STAND, rules.HIT),
            prompt=f"{view.state.asking.title()} has five",
            locked="Bets stand once the cards are out: hit or stand.",
            mid_round=True,
            turn=rules.chooser(view.state.asking, view.stakes, view.players),
        )

    def step(self, dealer: BaccaratDealer, move: Move) -> None:
        if move.verb == "deal":
            rules.deal(dealer)
        elif move.verb == "pass":
            rules.deal_free_hand(dealer, move.actor)
        else:
            rules.choose(dealer, hit=move.verb == "hit")

    def advise(self, view: BaccaratView, peek: Card | None, chance: Chance) -> Advice:
        if not view.state.asking:
            return _DEAL if view.own_stakes else _bet(view, peek, chance)
        if peek is None:
            return Advice(Move("hit"), "It always draws on five.")
        pays, after = PAYS[view.own_stakes[0].spot], (OPTION + rules.value(peek.rank)) % 10
        if view.state.asking in pays.hands and (after - OPTION) * pays.ahead > 0:
            return Advice(Move("hit"), f"The next card makes {after}, which helps its bet.")
        return Advice(Move("stand"), "The next card would not help its bet.")

    def odds(self, view: BaccaratView) -> Odds:
        from tuxedo_baccarat.odds import odds  # numpy loads only when asked for.

        if VARIANTS[view.table.id].option and view.own_stakes != view.stakes:
            raise Refusal("There are no odds while others have bets down, since their choices change yours.")
        return odds(view)

    def expected(self, view: BaccaratView) -> float:
        worth = FRESH_SHOE_WITH_NO_COMMISSION if switched(view.rules).no_commission else FRESH_SHOE
        return sum([stake.cents * worth[stake.spot] for stake in view.own_stakes])

    def prospects(self, view: BaccaratView) -> Sequence[Outcome]:
        from tuxedo_baccarat.odds import prospects

        return prospects(view)

    def match_odds(self, view: BaccaratView) -> Sequence[Opening]:
        from tuxedo_baccarat.match_odds import payouts

        if switched(view.rules).burn:  # It would show a card of every fresh shoe.
            return ()
        return [Opening(1.0, payouts(variant_at(view.table.id, view.rules), view.counts()))]

    def start_match_round(self, dealer: BaccaratDealer) -> None:
        dealer.state = replace(dealer.state, in_match=True)

    def achieved(self, view: BaccaratView, settled: Sequence[Settled]) -> Sequence[Feat]:
        won, house = [bet.stake.spot for bet in settled if bet.gain > 0], VARIANTS[view.table.id].house
        backed = [hand for spot in won if not PAYS[spot].unless for hand in PAYS[spot].hands]
        firsts = {hand: rules.total(view.cards(hand)[:2]) for hand in view.piles}
        nine = any({firsts[hand], firsts[house]} == {8, 9} for hand in backed)
        return [feat for feat, done in ((_NINE, nine), (_TIE, "tie" in won)) if done]

    def start(self, dealer: BaccaratDealer) -> None:
        dealer.state = State(burned=rules.burn(dealer))

    def describe(self, view: BaccaratView) -> Sequence[str]:
        from tuxedo_baccarat.roads import in_words

        return in_words(view)

    def recite(self, view: BaccaratView) -> Sequence[str]:
        from tuxedo_baccarat.roads import recited

        return recited(view)

    def layout(self, view: BaccaratView) -> Layout:
        from tuxedo_baccarat.areas import layout

        return layout(view)

    def stack(self, dealer: BaccaratDealer, words: Sequence[str]) -> None:
        rules.stack(dealer, [parse_card(word) for word in words])

    def check(self, dealer: BaccaratDealer) -> None:
        rules.check(dealer)

    def suppose(self, dealer: BaccaratDealer, seen: Sequence[Card]) -> None:
        check_seen(seen, dealer.left, VARIANTS[dealer.table.id].reshuffle_at)
        super().suppose(dealer, seen)


def _bet(view: BaccaratView, peek: Card | None, chance: Chance) -> Advice:
    spots = variant_at(view.table.id, view.rules).spots
    if peek is None:
        spot = chance.choice(spots)
        return Advice(Move.bet(spot.name), f"It picks {spot.label} this time.")
    # The first spot backs the hand that is dealt first, and the last of the plain ones is its rival.
    variant = VARIANTS[view.table.id]
    spot = variant.spots[0 if rules.value(peek.rank) in _GOOD_FIRST_CARDS else -1]
    first = variant.hands[0].title()
    reason = Message("{}'s first card is the {}, which favours {}.", first, peek, spot.label)
    return Advice(Move.bet(spot.name), reason)
