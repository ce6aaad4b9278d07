"""Every installed game keeps the contract, and the check notices one that does not."""

import itertools
from dataclasses import dataclass, field

import pytest

from kept_art import shared_art  # noqa: F401 (a fixture)
from support import CATALOG
from tuxedo.conformance import check_game
from tuxedo.kit import Advice, Blank, Game, Move, Odds, Offer, Options, Refusal, Spot, Stake, Table, Worth


@pytest.mark.parametrize("game", CATALOG.games(), ids=lambda game: game.id)
@pytest.mark.slow
def test_every_table_of_an_installed_game_conforms(game):
    # A table that may cheat offers many more moves, and every one is tried at each step.
    assert check_game(type(game), moves=200 if game.may_cheat else 400) is None


@dataclass(frozen=True)
class Memory:
    note: str = ""
    notes: list[str] = field(default_factory=list)


class RedCard(Game):
    """A sound game. Each class below breaks it in one way."""

    contract = 1
    id = "red-card"
    name = "Red card"
    tables = (Table("red-card", "Red card", "A red card wins."),)
    state = Memory
    instructions = "contract/instructions.md"
    offers = (Offer("deal", "Deal", needs_bet=True),)

    def options(self, view):
        return Options((Spot("red", "Red"),), self.offers)

    def step(self, dealer, move):
        dealer.sweep()
        card = dealer.deal("card")
        for stake in dealer.stakes:
            dealer.settle(stake, stake.cents if card.red else -stake.cents)
        self.finish(dealer)
        if not dealer.left:
            dealer.shuffle()

    def finish(self, dealer):
        dealer.finish("Dealt", "Red wins")

    def advise(self, view, peek, chance):
        return Advice(Move("deal") if view.stakes else Move.bet("red"), "It likes red.")


class WantsAnotherContract(RedCard):
    contract = 99


class RefusesItsOwnOffer(RedCard):
    def step(self, dealer, move):
        raise Refusal("Not today.")


class AdvisesNonsense(RedCard):
    def advise(self, view, peek, chance):
        return Advice(Move.bet("green"), "It likes green.")


class CrashesOnBadInput(RedCard):
    offers = (*RedCard.offers, Offer("tip", "Tip", blanks=(Blank("dollars", "1"),)))

    def step(self, dealer, move):
        if move.verb == "tip":
            dealer.say("Thank you", f"For the ${int(move.text)}.")
        else:
            super().step(dealer, move)


class ChangesTheTableAsItRefuses(RedCard):
    offers = CrashesOnBadInput.offers

    def step(self, dealer, move):
        if move.verb == "deal":
            super().step(dealer, move)
        elif move.text != "1":
            dealer.state.notes.append(move.text)
            raise Refusal("A tip is $1.")


class HasLuckOfItsOwn(RedCard):
    luck = itertools.count()

    def finish(self, dealer):
        dealer.finish("Dealt", f"Lucky number {next(self.luck)}")


class NeverReshuffles(RedCard):
    def finish(self, dealer):
        super().finish(dealer)
        while dealer.left:
            dealer.burn()
        dealer.deal("card")


class PaysAStakeNeverMade(RedCard):
    def finish(self, dealer):
        dealer.settle(Stake("red", 100), 100)


class MovesCardsUnannounced(RedCard):
    def finish(self, dealer):
        super().finish(dealer)
        dealer._shown.piles.clear()


class PocketsACard(RedCard):
    def finish(self, dealer):
        super().finish(dealer)
        dealer._next += 1


class KeepsWhatASaveLoses(RedCard):
    def finish(self, dealer):
        super().finish(dealer)
        dealer.state = Memory(note=None)


class RejectsItsOwnTable(RedCard):
    def check(self, dealer):
        if dealer.stakes:
            raise ValueError("a bet cannot ride")


class ShowsTheNextCard(RedCard):
    def finish(self, dealer):
        super().finish(dealer)
        dealer.state = Memory(" ".join(map(str, dealer.undealt[:1])))


class KeepsItsSecret(ShowsTheNextCard):
    def public(self, state):
        return Memory()


class PeeksForItsOdds(RedCard):
    order_of_shoe = ()

    def finish(self, dealer):
        super().finish(dealer)
        self.order_of_shoe = dealer.undealt

    def odds(self, view):
        return Odds((Worth("red", f"Red, before {self.order_of_shoe}", 0.0),))


class NeverEndsARound(RedCard):
    def finish(self, dealer):
        pass


@pytest.mark.parametrize("game", [RedCard, KeepsItsSecret])
def test_a_sound_game_passes(game):
    assert check_game(game, moves=60) is None


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (WantsAnotherContract, "would not admit the game. It wants contract 99"),
        (RefusesItsOwnOffer, "was refused: Not today"),
        (AdvisesNonsense, "the advice .* was refused"),
        (CrashesOnBadInput, "raised something other than a Refusal"),
        (ChangesTheTableAsItRefuses, "refused or only tried changed the table"),
        (HasLuckOfItsOwn, "one move gave two results"),
        (NeverReshuffles, "IndexError"),
        (PaysAStakeNeverMade, "never staked"),
        (MovesCardsUnannounced, "its events do not tell all that changed"),
        (PocketsACard, "its shoe holds 0 of"),
        (KeepsWhatASaveLoses, "would not be the same after saving"),
        (RejectsItsOwnTable, "cannot be saved and loaded: a bet cannot ride"),
        (ShowsTheNextCard, "the order of the undealt cards shows"),
        (PeeksForItsOdds, "its odds depend on more than the view"),
        (NeverEndsARound, "no round ever ended"),
    ],
)
def test_a_broken_game_is_caught(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game, moves=60)


def test_a_failure_names_the_table_the_seed_and_the_last_moves():
    with pytest.raises(AssertionError, match=r"At red-card with seed 7, after \[.*'deal'\]"):
        check_game(ShowsTheNextCard, seed=7)
