"""The methods that need no gaff, only a confederate."""

from collections.abc import Iterable, Iterator
from math import sqrt
from types import MappingProxyType

from tuxedo.kit import DECK, RANKS, Stake, money, parse_card
from tuxedo_faro import layout, rules
from tuxedo_faro.layout import EVERY_COVER, SIDES
from tuxedo_faro.sleights.bench import Bench, Clue, Evidence, Method, clue, counted
from tuxedo_faro.sleights.record import Sign, Trick

STRANGERS = 2
MOST_SHIFTS = 3
_NOISES = (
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
        "A confederate makes a noise, and while you look round your bet is slid off the spot that will win."
    )
    tell = "After a noise, see where your bet lies, and how the spot that it left fares. Twice is proof."
    alarm = "A saloon is noisy, and once in a deck a real jolt may knock a bet aside."
    found = "the dealer's sleeve crosses the layout at every noise, and the noises come on cue"
    deeds = MappingProxyType({"shifted": "A bet was slid off a winning spot"})

    def show_turn(self, bench: Bench, crooked: bool) -> None:
        chance, turn = bench.luck(self.name, bench.number), bench.turn
        noise, noisy, jolts, dares = (
            chance.choice(_NOISES),
            not chance.below(7),
            not chance.below(3),
            chance.below(3),
        )
        slides = chance.shuffled(self._slides(bench))
        thefts = [it for it in slides if bench.gain(turn, it[:1]) > 0 >= bench.gain(turn, it[1:])]
        slide = None
        if crooked and thefts and dares and len(bench.played("shifted")) < MOST_SHIFTS:
            slide = max(thefts, key=lambda it: it[0].cents)
            cost = bench.gain(turn, slide[:1]) - bench.gain(turn, slide[1:])
            bench.tricks.append(Trick(bench.number, "shifted", cost=cost))
        elif noisy and jolts and slides:
            jolted = any(sign.kind in ("moved", "robbed") for sign in bench.signs)
            slide = slides[0] if bench.terms.decoys or not jolted else None
        if slide:
            self._slide(bench, noise, *slide)
        elif noisy:
            bench.sign("noise")
            bench.dealer.say(noise, "Every head turns.")

    def clue(self, evidence: Evidence) -> Clue:
        moves, robbed = len(evidence.of("moved", "robbed")), len(evidence.of("robbed"))
        told = f"Your bet was moved {counted(moves, 'time')}, and the spot that it left won {robbed} of them."
        return clue(told, moves, moves >= 2 and robbed >= 2)

    def _slides(self, bench: Bench) -> Iterator[tuple[Stake, Stake]]:
        """Each bet, with each free spot beside it."""
        dealer = bench.dealer
        taken = {(stake.purse, stake.spot) for stake in dealer.stakes}
        sides = [spot for spot in SIDES if spot in dealer.rules.side_spots.split("-")]
        for stake in dealer.stakes:
            ranks = EVERY_COVER.get(stake.spot, ())
            near = [RANKS[rank - 1] for rank in range(1, 14) if rank - 1 in ranks or rank + 1 in ranks]
            for spot in sides if stake.spot in sides else near:
                if (stake.purse, spot) not in taken and not rules.is_sleeper(spot, dealer.seen):
                    yield stake, stake._replace(spot=spot)

    def _slide(self, bench: Bench, noise: str, stake: Stake, moved: Stake) -> None:
        dealer = bench.dealer
        spots = {spot.name: spot for spot in layout.spots(dealer.rules, (4,) * len(RANKS))}
        was, now = (spots[it.spot].copper if it.copper else spots[it.spot].label for it in (stake, moved))
        whose = f"{stake.purse}'s" if bench.terms.unit else "your"
        lies = f"{whose} bet of {money(stake.cents, bench.terms.unit)} lies on"
        bench.sign("robbed" if bench.gain(bench.turn, [stake]) > 0 else "moved", f"from {was} to {now}")
        dealer.lift(stake)
        dealer.place(moved)
        dealer.say(noise, f"When you look back, {lies} {now}.")


class Casekeeper(Method):
    name = "casekeeper"
    title = "Crooked casekeeper"
    kind = "company"
    also_called = ("keeper", "case")
    does = "A card is held out, and the casekeeper, who slides a bead for each card shown, slides one for it."
    tell = "Keep your own tabs. A bead that no card accounts for, still there three turns on, is proof."
    alarm = "An honest casekeeper slips too, but puts it right within two turns."
    found = "a bead has been slid for a card that never showed"
    deeds = MappingProxyType({"miscounted": "The {} was held out, and its bead slid"})

    def work(self, bench: Bench) -> None:
        cards = rules.shown(bench.dealer.undealt)
        if bench.number >= self._slip(bench) and not bench.played("miscounted") and len(cards) > 4:
            bench.hold_out(cards[-1])
            bench.tricks.append(Trick(bench.number, "miscounted", str(cards[-1])))

    def show_turn(self, bench: Bench, crooked: bool) -> None:
        if crooked:
            # A card that a two-card box has taken out of play is covered as well, a turn later.
            delays = {"miscounted": 0} if bench.terms.decoys else {"miscounted": 0, "passed": 1}
            for trick in bench.tricks:
                if delays.get(trick.kind) == bench.number - trick.turn:
                    bench.sign("bead", parse_card(trick.hidden).name)
        elif bench.number == self._slip(bench) and bench.luck("careless").below(2):
            unseen = sorted(set(DECK) - {*bench.dealer.seen, *bench.turn})
            bench.sign("bead", bench.luck("wrong bead").choice(unseen).name)
        elif not bench.terms.decoys:
            for sign in false_beads(bench.signs):
                if bench.number - sign.turn >= _MENDED_WITHIN:
                    bench.sign("mended", sign.detail)

    def clue(self, evidence: Evidence) -> Clue:
        if standing := false_beads(evidence.signs):
            first = standing[0]
            told = f"On turn {first.turn} a bead was slid for the {first.detail}, with no card dealt for it."
            return clue(told, True, len(evidence.turns) - first.turn > _MENDED_WITHIN)
        if slips := evidence.of("bead"):
            return clue(f"A wrong bead was slid on turn {slips[0].turn}, and soon put right.", True, False)
        return clue("The beads agreed with the cards.", False, False)

    def _slip(self, bench: Bench) -> int:
        return 3 + bench.luck("slip").below(8)


class Cappers(Method):
    name = "cappers"
    title = "Cappers"
    kind = "company"
    also_called = ("capper", "shills", "strangers")
    does = "The two strangers beside you work for the house. Told the cards, they win, to draw you in deeper."
    tell = "Count their luck. Cappers win five bets in six, deck long; twenty of twenty-four is proof."
    alarm = "Honest strangers win half, but anyone can have a good run for a few turns."
    found = "the strangers watch the dealer's fingers, and bet only after a signal"
    deeds = MappingProxyType({"told": "The cappers were signalled"})

    def show_turn(self, bench: Bench, crooked: bool) -> None:
        """They bet on High or Low as the cards are drawn, too late to be copied."""
        if bench.turn.is_split:
            return
        chance = bench.luck(self.name, bench.number)
        lucky = bench.terms.decoys and bench.luck("lucky").below(2)
        sure = chance.below(3) and (crooked or lucky)
        bench.sign("luck", "".join("+" if sure else chance.choice("+-") for _ in range(STRANGERS)))
        if sure and crooked:
            bench.tricks.append(Trick(bench.number, "told"))

    def clue(self, evidence: Evidence) -> Clue:
        won, bets = strangers_luck(evidence.signs)
        deviations = (2 * won - bets) / sqrt(bets or 1)
        return clue(
            f"The strangers won {won} of {counted(bets, 'bet')}.", deviations >= 1.5, deviations >= 3.25
        )


def false_beads(signs: Iterable[Sign]) -> list[Sign]:
    """Those that the casekeeper has slid for no card, and has not put back."""
    standing: list[Sign] = []
    for sign in signs:
        if sign.kind == "bead":
            standing.append(sign)
        elif sign.kind == "mended":
            standing = [bead for bead in standing if bead.detail != sign.detail]
    return standing


def strangers_luck(signs: Iterable[Sign]) -> tuple[int, int]:
    """How many bets the strangers have won, and of how many."""
    results = "".join(sign.detail for sign in signs if sign.kind == "luck")
    return results.count("+"), len(results)
