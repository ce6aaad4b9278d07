"""A game whose figures are not those of its rules is caught, and one whose figures are right is not."""

import pytest

from contract.strangers import catalog_of
from terminal import tuxedo
from tuxedo.conformance import check_game
from tuxedo.conformance.odds_check import check_odds
from tuxedo.engine import house_rules
from tuxedo.kit import Advice, Choice, Game, Move, Odds, Offer, Options, Outcome, Spot, Table, Worth


class Coin(Game):
    """It pays even money 49 times in 100."""

    contract = 2
    id = "coin"
    name = "Coin"
    tables = (Table("coin", "Coin", "Heads wins.", decks=0),)
    instructions = "contract/instructions.md"
    worth = Worth("heads", "Heads", -0.02, 0.49, 0.51)
    chance_in_prospects = 0.49

    def options(self, view):
        return Options((Spot("heads", "Heads"),), (Offer("deal", "Toss", needs_bet=True),))

    def step(self, dealer, move):
        pays = self.pays(dealer.chance)
        for stake in dealer.stakes if pays is not None else ():
            dealer.settle(stake, pays * stake.cents)
        dealer.finish("Tossed", "Heads wins")

    def pays(self, chance):
        return 1 if chance.below(100) < 49 else -1

    def advise(self, view, peek, chance):
        return Advice(Move("deal") if view.stakes else Move.bet("heads"), "There is one bet.")

    def odds(self, view):
        return Odds((self.worth,))

    def prospects(self, view):
        win = self.chance_in_prospects
        return [Outcome(1, choices=(Choice("Heads", (Outcome(win, 1), Outcome(1 - win, -1)), "heads"),))]


def coin(**changes):
    return type("Variant", (Coin,), changes)


def check(game, seed=1):
    (listing,) = catalog_of(game).listings()
    check_odds(listing, house_rules.preset(listing.table), 100, str(seed))


BOASTFUL = coin(worth=Worth("heads", "Heads", 0.8, 0.9, 0.1))


def test_the_conformance_check_holds_odds_against_play():
    check_game(Coin, moves=30)
    with pytest.raises(
        AssertionError, match=r"At coin with seed 1: its odds give 'bet heads 100' .* of \d0.0%"
    ):
        check_game(BOASTFUL, moves=30)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"worth": Worth("heads", "Heads", 0.8)}, "odds give .* an expected gain of 80.0%"),
        ({"worth": Worth("heads", "Heads", -0.02, win=0.9)}, "odds give .* a chance of winning of 90.0%"),
        ({"worth": Worth("heads", "Heads", -0.02, lose=0)}, "odds give .* a chance of losing of 0.0%"),
        ({"chance_in_prospects": 0.65}, "prospects give .* of 30.0%"),
    ],
)
def test_each_wrong_figure_is_named(changes, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(coin(**changes))


def rides(game, chance):
    """Undecided half of the time, and then nearly always lost."""
    return None if chance.below(2) else 1 if not chance.below(10) else -1


def jackpot(game, chance):
    return 9000 if not chance.below(10_000) else 0 if chance.below(10) == 0 else -1


@pytest.mark.parametrize(
    ("pays", "worth"),
    [
        (rides, Worth("heads", "For one toss", -0.4, 0.05, 0.45)),
        (rides, Worth("heads", "Until decided", -0.8, 0.1, 0.9)),
        (jackpot, Worth("heads", "A prize too rare to come up", 0.0)),
        (Coin.pays, Worth("heads", "A rough estimate", 0.5, error=0.3)),
    ],
    ids=lambda it: getattr(it, "label", ""),
)
def test_true_figures_pass(pays, worth):
    check(coin(pays=pays, worth=worth, prospects=Game.prospects))


@pytest.mark.parametrize(("game", "agrees"), [(Coin, True), (BOASTFUL, False)])
def test_simulate_says_when_the_odds_and_the_play_cannot_both_be_right(game, agrees, monkeypatch):
    for module in ("engine.catalog", "analysis.simulate"):
        monkeypatch.setattr(f"tuxedo.{module}.Catalog", lambda: catalog_of(game))
    words = ("simulate", "coin", "--rounds", 300, "--seed", 1)
    assert tuxedo(*words, "--json").last["agrees"] is agrees
    assert ("cannot both be right" in tuxedo(*words).out) is not agrees
