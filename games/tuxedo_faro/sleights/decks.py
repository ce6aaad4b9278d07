"""The methods that are done to the cards before the deal."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType

from tuxedo.kit import RANKS, Card
from tuxedo_faro import rules
from tuxedo_faro.sleights.base import Clue, Evidence, Method, clue, counted
from tuxedo_faro.sleights.context import CheatContext, arrange_deck
from tuxedo_faro.sleights.record import Sign, Trick

PLANTED_SPLITS = 4
BUNCHED_WITHIN = 7
"""A stack's splits all fall within this many turns of the soda."""
_FEWEST_PAIRS = 3


class DeckMethod(Method):
    kind = "cards"

    def work(self, context: CheatContext) -> None:
        """Record what this turn's planted cards cost the bets, unless another trick has moved them."""
        turn, number = context.turn, context.turn_number
        for trick in [it for it in context.tricks if it.turn == number and it.kind in self.trick_words]:
            context.tricks.remove(trick)
            ordered = trick.kind == "ordered"
            if turn.loser.rank > turn.winner.rank if ordered else turn.is_split:
                otherwise = context.gain(context.turn.swapped) if ordered else 0
                context.tricks.append(replace(trick, cost=otherwise - context.gain(turn)))


class Stacked(DeckMethod):
    name = "stacked"
    title = "Stacked deck"
    also_called = ("stack",)
    does = (
        "The dealer has put the cards in order beforehand. Splits (two cards of one rank in a turn, which "
        "cost you half your bet) come early, and the higher card usually loses."
    )
    tell = (
        "Read the row of turns. Four splits in the first seven turns are no accident. A reshuffle before "
        "the first turn undoes this cheat."
    )
    alarm = "An honest deck has a split or two, and sometimes has them early."
    found = "the splits lie bunched near the top, and the high cards are set to lose"
    trick_words = MappingProxyType({"split": "A planted split", "ordered": "The higher card was set to lose"})

    def plant(self, context: CheatContext) -> None:
        chance = context.chance_for(self.name)
        ranks = chance.shuffled(range(1, 14))[:PLANTED_SPLITS]
        splits = dict(zip(chance.shuffled(range(1, BUNCHED_WITHIN + 1)), ranks, strict=False))
        pairs, rest = _set_aside(context, splits)
        loose, order = list(chance.shuffled(rest)), list[Card]()
        for number in range(1, rules.TURNS + 1):
            if number in pairs:
                order += pairs[number]
                context.tricks.append(Trick(number, "split"))
                continue
            loser, winner = loose.pop(), loose.pop()
            # Putting right only half of the turns that the higher card would win keeps the run believable.
            if winner.rank > loser.rank and chance.below(2):
                loser, winner = winner, loser
                context.tricks.append(Trick(number, "ordered"))
            order += [loser, winner]
        arrange_deck(context.dealer, order + loose)

    def clue(self, evidence: Evidence) -> Clue:
        early = evidence.turns[:BUNCHED_WITHIN]
        splits = sum(turn.is_split for turn in early)
        falls = [turn.loser.rank > turn.winner.rank for turn in evidence.turns if not turn.is_split]
        told = (
            f"{counted(splits, 'split')} came in the first {counted(len(early), 'turn')}, "
            f"and the higher card lost {sum(falls)} times in {len(falls)}."
        )
        return clue(told, splits >= 2, splits >= PLANTED_SPLITS)


class Woven(DeckMethod):
    name = "woven"
    title = "Faro shuffle"
    also_called = ("faro", "shuffle", "weave")
    does = (
        "The last deck ended in two piles, losers and winners. Twins are two cards of one rank at the same "
        "height in those piles. If the dealer weaves the piles together card by card, the twins come out "
        "together, as a split."
    )
    tell = (
        "You are told the twins and the kind of shuffle before each deck. If the shuffle was woven and "
        "three of the twins come as splits, that is proof."
    )
    alarm = "Some honest dealers weave too, and any two piles have twins."
    found = "the shuffle was a perfect weave, and the twins are still side by side"
    trick_words = MappingProxyType({"paired": "Twins were woven into a split"})

    def plant(self, context: CheatContext) -> None:
        chance = context.chance_for(self.name)
        ranks = twin_ranks(context.signs) or self._twins(context, ())
        splits = {3 * index + 2 + chance.below(2): rank for index, rank in enumerate(ranks)}
        pairs, order = _set_aside(context, splits)
        for number, pair in pairs.items():
            order[2 * number - 2 : 2 * number - 2] = pair
            context.tricks.append(Trick(number, "paired"))
        arrange_deck(context.dealer, order)

    def show_deck(self, context: CheatContext, crooked: bool) -> None:
        # The last deck's own splits lie opposite each other, so the table hands them in as a sign.
        twins = self._twins(context, twin_ranks(context.signs))
        context.signs[:] = [sign for sign in context.signs if sign.kind != "pairs"]
        context.signs.append(twins_sign(twins))
        if crooked or not context.chance_for("weave").below(3):
            context.sign("weave", turn=0)

    def clue(self, evidence: Evidence) -> Clue:
        twins, woven = twin_ranks(evidence.signs), evidence.of("weave")
        split = len({turn.loser.rank for turn in evidence.turns if turn.is_split} & set(twins))
        told = f"{split} of the {len(twins)} twins came as splits"
        told += ", after a woven shuffle." if woven else "."
        return clue(told, woven and split, woven and split >= _FEWEST_PAIRS)

    def _twins(self, context: CheatContext, lying: Iterable[int]) -> list[int]:
        chance = context.chance_for("twins")
        ranks = dict.fromkeys((*lying, *chance.shuffled(range(1, 14))))
        return list(ranks)[: _FEWEST_PAIRS + chance.below(3)]


def twins_sign(ranks: Iterable[int]) -> Sign:
    return Sign(0, "pairs", " ".join(RANKS[rank - 1] for rank in ranks))


def twin_ranks(signs: Iterable[Sign]) -> list[int]:
    """The ranks whose twins lay opposite in the last deck's piles."""
    return [RANKS.index(word) + 1 for sign in signs if sign.kind == "pairs" for word in sign.detail.split()]


def _set_aside(context: CheatContext, splits: Mapping[int, int]) -> tuple[dict[int, list[Card]], list[Card]]:
    """Two cards of a rank for each turn that is to split, and the other cards as they lie."""
    loose = rules.shown(context.dealer.undealt)
    pairs = {number: [card for card in loose if card.rank == rank][:2] for number, rank in splits.items()}
    return pairs, [card for card in loose if not any(card in pair for pair in pairs.values())]
