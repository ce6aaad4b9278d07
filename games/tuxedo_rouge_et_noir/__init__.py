"""Rouge et noir, or trente et quarante."""

from collections.abc import Sequence

from tuxedo.kit import (
    JOKER,
    Advice,
    Area,
    Card,
    Chance,
    Dealer,
    Feat,
    Game,
    Hand,
    HouseRules,
    Layout,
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
)
from tuxedo_rouge_et_noir import coups, rules

FRESH_SHOE = -0.010945685
"""What `odds` gives every spot for a fresh shoe, kept so that no deal waits. A test compares."""
_AREAS = (
    *Area.row({"noir": "Noir is the lower", "rouge": "Rouge is the lower"}, 0, 3.6),
    *Area.row({"couleur": "first card's colour wins", "inverse": "the other colour wins"}, 3.6, 3),
)
_REFAIT = Feat("refait", "Un après", "Have a bet down at rouge et noir when both rows make 31.")


class RougeEtNoir(Game[HouseRules, None]):
    contract = 3
    id = "rouge-et-noir"
    name = "Rouge et noir"
    tables = (
        Table(
            "rouge-et-noir",
            "Rouge et noir",
            "Two rows are dealt past thirty. Bet on which stops lower.",
            decks=6,
        ),
    )
    seats = 40
    order = 2
    felt = "#14505c"
    emblem = "QC 7H JS AD"
    scene = "tuxedo_rouge_et_noir.scene:RougeEtNoirScene"
    abreast = "tuxedo_rouge_et_noir.abreast:RougeEtNoirAbreast"
    keeps_limits = True
    fresh_shoe_figures = True
    feats = (_REFAIT,)

    def options(self, view: View[HouseRules, None]) -> Options:
        return Options(rules.SPOTS, (Offer("deal", "Deal", needs_bet=True),))

    def step(self, dealer: Dealer[HouseRules, None], move: Move) -> None:
        rules.deal(dealer)

    def advise(self, view: View[HouseRules, None], peek: Card | None, chance: Chance) -> Advice:
        if view.own_stakes:
            return Advice(Move("deal"), "The bet is down.")
        spot = chance.choice(rules.SPOTS)
        return Advice(Move.bet(spot.name), f"It picks {spot.label} this time.")

    def odds(self, view: View[HouseRules, None]) -> Odds:
        from tuxedo_rouge_et_noir.odds import odds  # numpy loads only when asked for.

        return odds(view)

    def expected(self, view: View[HouseRules, None]) -> float:
        return FRESH_SHOE * sum(stake.cents for stake in view.own_stakes)

    def prospects(self, view: View[HouseRules, None]) -> Sequence[Outcome]:
        from tuxedo_rouge_et_noir.odds import prospects

        return prospects(view)

    def match_odds(self, view: View[HouseRules, None]) -> Sequence[Opening]:
        from tuxedo_rouge_et_noir.odds import payouts

        return [Opening(1.0, payouts(view))]

    def achieved(self, view: View[HouseRules, None], settled: Sequence[Settled]) -> Sequence[Feat]:
        return [_REFAIT] if all(rules.total(view.cards(row)) == rules.TARGET for row in rules.ROWS) else []

    def describe(self, view: View[HouseRules, None]) -> Sequence[str]:
        return coups.in_words(coups.of(view.seen))

    def recite(self, view: View[HouseRules, None]) -> Sequence[str]:
        return coups.recited(coups.of(view.seen))

    def layout(self, view: View[HouseRules, None]) -> Layout:
        values = tuple(map(rules.value, range(1, 14)))
        return Layout(tuple(Hand(row, row.title(), values) for row in rules.ROWS), _AREAS)

    def check(self, dealer: Dealer[HouseRules, None]) -> None:
        if rules.is_short(dealer):
            raise ValueError("its shoe is too short for a round")

    def suppose(self, dealer: Dealer[HouseRules, None], seen: Sequence[Card]) -> None:
        if JOKER in seen:
            raise Refusal("A rouge et noir shoe holds no joker.")
        super().suppose(dealer, seen)
        if rules.is_short(dealer):
            left = rules.total(dealer.undealt)
            raise Refusal(f"A round needs {rules.ENOUGH} points in the shoe, and that leaves {left}.")
