"""The methods that need no rigged box or deck, only a confederate."""

from collections.abc import Iterable, Iterator
from math import sqrt
from types import MappingProxyType

from tuxedo.kit import DECK, POT, RANKS, Capital, Message, Stake, Whose, aloud, money, parse_card, sentences
from tuxedo_faro import layout, rules
from tuxedo_faro.layout import EVERY_COVER, SIDES
from tuxedo_faro.sleights.base import Clue, Evidence, Method, clue, counted
from tuxedo_faro.sleights.context import CheatContext
from tuxedo_faro.sleights.record import Sign, Trick

STRANGERS = ("the Drover", "the Singer")
MOST_SHIFTS = 3
NOISES = (
    "A bottle smashes at the bar",
    "A quarrel flares by the door",
    "A drunk lurches against the table",
    "The lamp gutters",
)
_MENDED_WITHIN = 2
"""The turns that an honest casekeeper takes to see a slip."""


class Shifting(Method):
    name = "shifting"
    title = "Shifting checks"
    kind = "company"
    also_called = ("shift", "shifted")
    does = (
        "Checks are chips. The dealer's partner makes a noise, and while you look round, the dealer slides "
        "your bet off the spot that is about to win."
    )
    tell = (
        "After a noise, look where your bet lies. If it has been moved twice, and the spot that it left won "
        "both times, that is proof."
    )
    alarm = "A saloon is noisy, and once in a deck a real jolt may knock a bet aside."
    found = "the dealer's sleeve crosses the layout at every noise, and the noises come on cue"
    trick_words = MappingProxyType({"shifted": "A bet was slid off a winning spot"})

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        chance, turn = context.chance_this_turn(self.name), context.turn
        noise, noisy = chance.choice(NOISES), not chance.below(7)
        jolts, dares = not chance.below(3), chance.below(3)
        slides = chance.shuffled(self._slides(context))
        thefts = [it for it in slides if context.gain(turn, it[:1]) > 0 >= context.gain(turn, it[1:])]
        slide = None
        if crooked and thefts and dares and len(context.played("shifted")) < MOST_SHIFTS:
            slide = max(thefts, key=lambda it: it[0].cents)
            cost = context.gain(turn, slide[:1]) - context.gain(turn, slide[1:])
            context.tricks.append(Trick(context.turn_number, "shifted", cost=cost))
        elif noisy and jolts and slides:
            jolted = any(sign.kind in ("moved", "robbed") for sign in context.signs)
            slide = slides[0] if context.settings.deniable or not jolted else None
        if slide:
            self._slide(context, noise, *slide)
        elif noisy:
            context.sign("noise")
            context.dealer.say(noise, "Every head turns.")

    def clue(self, evidence: Evidence) -> Clue:
        moves, robbed = len(evidence.of("moved", "robbed")), len(evidence.of("robbed"))
        told = f"Your bet was moved {counted(moves, 'time')}, and the spot that it left won {robbed} of them."
        return clue(told, moves, moves >= 2 and robbed >= 2)

    def _slides(self, context: CheatContext) -> Iterator[tuple[Stake, Stake]]:
        """Each bet, with each free spot beside it."""
        dealer = context.dealer
        taken = {(stake.purse, stake.spot) for stake in dealer.stakes}
        sides = [spot for spot in SIDES if spot in dealer.rules.side_spots.split("-")]
        for stake in sorted(dealer.stakes):  # The order in which they were made must change nothing.
            ranks = EVERY_COVER.get(stake.spot, ())
            near = [RANKS[rank - 1] for rank in range(1, 14) if rank - 1 in ranks or rank + 1 in ranks]
            for spot in sides if stake.spot in sides else near:
                if (stake.purse, spot) not in taken and not rules.is_sleeper(spot, dealer.seen):
                    yield stake, stake._replace(spot=spot)

    def _slide(self, context: CheatContext, noise: str, stake: Stake, moved: Stake) -> None:
        dealer = context.dealer
        was, now = layout.label(stake, dealer.rules), layout.label(moved, dealer.rules)
        unit = context.settings.unit
        lies = Message(
            "{} bet of {} lies on {}", Whose(stake.purse if unit else POT), money(stake.cents, unit), now
        )
        path = f"from {aloud(was)} to {aloud(now)}"
        context.sign("robbed" if context.gain(context.turn, [stake]) > 0 else "moved", path)
        dealer.lift(stake)
        dealer.place(moved)
        dealer.say(noise, Message("When you look back, {}.", lies))


class Casekeeper(Method):
    name = "casekeeper"
    title = "Crooked casekeeper"
    kind = "company"
    also_called = ("keeper", "case")
    does = (
        "The casekeeper slides a bead for each card that is shown. This one hides a theft: the dealer keeps "
        "a card back, and he slides a bead for it as if it had been dealt."
    )
    tell = (
        "Keep tabs, which is your own count, and compare it with his beads. An extra bead that is still "
        "there three turns later is proof."
    )
    alarm = "An honest casekeeper makes mistakes too, but corrects them within two turns."
    found = "a bead has been slid for a card that never showed"
    trick_words = MappingProxyType({"miscounted": "The {} was held out, and its bead slid"})

    def work(self, context: CheatContext) -> None:
        cards = rules.shown(context.dealer.undealt)
        due = context.turn_number >= self._turn_of_slip(context)
        if due and not context.played("miscounted") and len(cards) > 4:
            context.hold_out(cards[-1])
            context.tricks.append(Trick(context.turn_number, "miscounted", str(cards[-1])))

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        if crooked:
            # A card that a two-card box has taken out of play is covered as well, a turn later.
            delays = {"miscounted": 0} if context.settings.deniable else {"miscounted": 0, "passed": 1}
            for trick in context.tricks:
                if delays.get(trick.kind) == context.turn_number - trick.turn:
                    context.sign("bead", parse_card(trick.hidden).name)
        elif context.turn_number == self._turn_of_slip(context) and context.chance_for("careless").below(2):
            unseen = sorted(set(DECK) - {*context.dealer.seen, *context.turn})
            context.sign("bead", context.chance_for("wrong bead").choice(unseen).name)
        elif not context.settings.deniable:
            for sign in false_beads(context.signs):
                if context.turn_number - sign.turn >= _MENDED_WITHIN:
                    context.sign("mended", sign.detail)

    def clue(self, evidence: Evidence) -> Clue:
        if standing := false_beads(evidence.signs):
            first = standing[0]
            told = f"On turn {first.turn} a bead was slid for the {first.detail}, with no card dealt for it."
            return clue(told, True, len(evidence.turns) - first.turn > _MENDED_WITHIN)
        if slips := evidence.of("bead"):
            return clue(f"A wrong bead was slid on turn {slips[0].turn}, and soon put right.", True, False)
        return clue("The beads agreed with the cards.", False, False)

    def _turn_of_slip(self, context: CheatContext) -> int:
        return 3 + context.chance_for("slip").below(8)


class Cappers(Method):
    name = "cappers"
    title = "Cappers"
    kind = "company"
    also_called = ("capper", "shills", "strangers")
    does = (
        "Cappers are false players. The two strangers work for the house: the dealer signals the cards to "
        "them, and they win to tempt you into betting more."
    )
    tell = (
        "Watch how often the strangers win. Cappers win five bets in six for the whole deck. Twenty wins in "
        "twenty-four bets is proof."
    )
    alarm = "Honest strangers win half of their bets, but anyone can be lucky for a few turns."
    found = "the strangers watch the dealer's fingers, and bet only after a signal"
    trick_words = MappingProxyType({"told": "The cappers were signalled"})

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        """They bet on High or Low as the cards are drawn, too late to be copied."""
        if context.turn.is_split:
            return
        chance = context.chance_this_turn(self.name)
        lucky = context.settings.deniable and context.chance_for("lucky").below(2)
        sure = chance.below(3) and (crooked or lucky)
        context.sign("luck", "".join("+" if sure else chance.choice("+-") for _ in STRANGERS))
        if sure and crooked:
            context.tricks.append(Trick(context.turn_number, "told"))

    def clue(self, evidence: Evidence) -> Clue:
        won, bets = strangers_luck(evidence.signs)
        deviations = (2 * won - bets) / sqrt(bets or 1)
        told = f"The strangers won {won} of {counted(bets, 'bet')}."
        return clue(told, deviations >= 1.5, deviations >= 3.25)


def false_beads(signs: Iterable[Sign]) -> list[Sign]:
    """Those that the casekeeper has slid for no card, and has not put back."""
    standing: list[Sign] = []
    for sign in signs:
        if sign.kind == "bead":
            standing.append(sign)
        elif sign.kind == "mended":
            standing = [bead for bead in standing if bead.detail != sign.detail]
    return standing


def strangers_won(signs: Iterable[Sign], turn: int) -> list[bool]:
    """Whether each stranger won on a turn; empty if they did not bet on it."""
    return [mark == "+" for sign in signs if (sign.turn, sign.kind) == (turn, "luck") for mark in sign.detail]


def strangers_in_words(signs: Iterable[Sign], turn: int) -> str:
    match strangers_won(signs, turn):
        case [first, second] if first == second:
            return f"Both strangers {'win' if first else 'lose'}."
        case [first, _]:
            winner, loser = STRANGERS if first else STRANGERS[::-1]
            return sentences(Capital(f"{winner} wins and {loser} loses"))
    return ""


def strangers_luck(signs: Iterable[Sign]) -> tuple[int, int]:
    """How many bets the strangers have won, and of how many."""
    results = "".join(sign.detail for sign in signs if sign.kind == "luck")
    return results.count("+"), len(results)
