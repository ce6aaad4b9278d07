"""The methods that use a rigged dealing box."""

from types import MappingProxyType

from tuxedo_faro.sleights.base import Clue, Evidence, Method, Weight, clue, counted
from tuxedo_faro.sleights.context import CheatContext
from tuxedo_faro.sleights.people import false_beads
from tuxedo_faro.sleights.record import SignKind

MOST_USES = 3
"""In a deck, of a two-card box or a mirror: more would be noticed."""
_ONE_BOX_IN = 3
"""So many honest boxes are thick in front, or have a loose rivet, or catch the light."""
REMARKS: dict[SignKind, tuple[str, str]] = {
    "rivet": ("A rivet sticks out", "The dealer's hand rests by the side of the box."),
    "stiff": ("A card sticks", "The dealer has to tug it out of the box."),
    "glint": ("A glint", "Something on the box catches the light, and the dealer glances down."),
}


class BoxMethod(Method):
    kind = "box"

    def clue(self, evidence: Evidence) -> Clue:
        """A box that has been found out is not worth accusing until it has been used."""
        found = [sign.detail for sign in evidence.of("found")]
        if self.name in found:
            return clue(f"You inspected the box: {self.found}.", True, evidence.of("used"))
        outward_clue = self.outward_clue(evidence)
        return outward_clue._replace(weight=Weight.NOTHING) if found else outward_clue

    def outward_clue(self, evidence: Evidence) -> Clue:
        """What points to it from the outside."""
        raise NotImplementedError

    def is_quirk(self, context: CheatContext) -> bool:
        """Whether this box has the harmless quirk that looks like the rigging."""
        return not context.chance_for(self.name, "quirk").below(_ONE_BOX_IN)


class TellBox(BoxMethod):
    """It warns the dealer of a court card, and a turn that would pay is swapped."""

    def work(self, context: CheatContext) -> None:
        other, watched = context.turn.swapped, context.watched
        if other.has_court_card and context.gain(other, watched) < context.gain(context.turn, watched):
            context.force(next(iter(self.trick_words)), other)


class Sand(TellBox):
    name = "sand"
    title = "Sand-tell box"
    also_called = ("sand-tell",)
    does = (
        "The jacks, queens and kings are roughened with sand, so the dealer can feel one coming. If that "
        "turn would pay you, he swaps its two cards."
    )
    tell = (
        "The box has a thick front, and a bet on High never wins on a turn with a jack, queen or king. Take "
        "the box apart to be certain."
    )
    alarm = "Some honest boxes have a thick front too."
    found = "a hollow behind the front hides a catch, and the jacks, queens and kings are rough"
    trick_words = MappingProxyType({"swapped": "Swapped, on feeling the rough card"})

    def show_deck(self, context: CheatContext, crooked: bool) -> None:
        if crooked or self.is_quirk(context):
            context.sign("front", turn=0)

    def outward_clue(self, evidence: Evidence) -> Clue:
        lost, won = _on_court_cards(evidence)
        thick = "The box had a thick front, and on" if evidence.of("front") else "On"
        told = f"{thick} turns with a jack, queen or king you lost {lost} and won {won}."
        # A needle plays the same trick, and has a sign of its own.
        unexplained = not won and not _rivet_is_true(evidence)
        unexplained &= bool(evidence.of("front")) or self.name not in evidence.signs_shown
        enough = 7 if evidence.missing is None else 4
        return clue(told, evidence.of("front") or (unexplained and lost >= 3), unexplained and lost >= enough)


class Needle(TellBox):
    name = "needle"
    title = "Needle-tell box"
    also_called = ("needle-tell", "rivet")
    does = (
        "The jacks, queens and kings are marked, and push a rivet out of the box as they come. If that turn "
        "would pay you, the dealer swaps its two cards."
    )
    tell = (
        "Bet on High each turn. The rivet sticks out before every turn with a jack, queen or king, and "
        "before no other turn."
    )
    alarm = "An honest box may have a loose rivet, which sticks out whatever cards are coming."
    found = "one rivet is the end of a needle, which a marked card pushes out"
    trick_words = MappingProxyType({"nudged": "Swapped, on the needle's warning"})

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        rattles = self.is_quirk(context) and context.chance_this_turn("rattle").below(5) < 2
        if context.turn.has_court_card if crooked else rattles:
            _show(context, "rivet")

    def outward_clue(self, evidence: Evidence) -> Clue:
        stirs, courts = {sign.turn for sign in evidence.of("rivet")}, _court_turns(evidence)
        told = (
            f"The rivet stuck out before {len(stirs & courts)} of {counted(len(courts), 'turn')} "
            f"with a jack, queen or king, and before {counted(len(stirs - courts), 'other')}."
        )
        lost, won = _on_court_cards(evidence)
        return clue(told, len(stirs) >= 2, _rivet_is_true(evidence) and lost >= 4 and not won)


class TwoCard(BoxMethod):
    name = "two-card"
    title = "Two-card box"
    also_called = ("two", "2-card")
    does = (
        "The dealer can widen the slit in the box and pull out two cards as one, so that a large bet loses "
        "where it would have won."
    )
    tell = (
        "Bet $50 or more, and play the whole deck. The box runs empty while the casekeeper still shows "
        "cards to come. Inspecting this box finds nothing."
    )
    alarm = "A damp card sticks in any box, but then no card is missing at the end."
    found = "a hidden catch widens the slit, so that two cards pass as one"
    trick_words = MappingProxyType({"passed": "The {} was passed unseen"})

    def work(self, context: CheatContext) -> None:
        square, large = context.turn, [it for it in context.stakes if it.cents >= context.settings.large_bet]
        turning = [
            turn
            for turn in context.turns_hiding_a_card
            if any(context.gain(square, [stake]) > 0 > context.gain(turn, [stake]) for stake in large)
        ]
        may_pass = turning and len(context.played("passed")) < MOST_USES
        if may_pass and context.chance_this_turn("pass").below(2):
            context.force("passed", min(turning, key=context.gain))

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        if context.turn_number in context.played("passed") or not context.chance_this_turn("damp").below(16):
            _show(context, "stiff")

    def outward_clue(self, evidence: Evidence) -> Clue:
        stiff = len(evidence.of("stiff"))
        told = f"{counted(stiff, 'card')} stuck in the box. " * bool(stiff)
        if evidence.missing is None:
            return clue(f"{told}A missing card shows only when the whole deck is played.", stiff >= 2, False)
        # A crooked casekeeper's deck is one short without any box.
        passed = evidence.missing - bool(false_beads(evidence.signs))
        count = f"ran {counted(evidence.missing, 'card')} short" if evidence.missing else "was whole"
        return clue(f"{told}The deck {count}.", stiff >= 2, passed > 0)


class Mirror(BoxMethod):
    name = "mirror"
    title = "Mirror box"
    does = (
        "A tiny mirror in the dealing box shows the dealer the next card. If the turn would pay you, he may "
        "swap its two cards so that you lose."
    )
    tell = (
        "Bet on High each turn, and watch the box. If it keeps glinting, inspect it: a mirror is easy to "
        "find."
    )
    alarm = "An honest silver box can catch the lamplight too."
    found = "there is a slit in its side, with a sliver of mirror behind"
    trick_words = MappingProxyType({"mirrored": "Swapped, after a look in the mirror"})

    def work(self, context: CheatContext) -> None:
        other = context.turn.swapped
        pays = context.gain(other) < context.gain(context.turn)
        if pays and len(context.played("mirrored")) < MOST_USES and context.chance_this_turn("peep").below(3):
            context.force("mirrored", other)

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        shines = (crooked or self.is_quirk(context)) and not context.chance_this_turn("lamp").below(4)
        if shines or context.turn_number in context.played("mirrored"):
            _show(context, "glint")

    def outward_clue(self, evidence: Evidence) -> Clue:
        glints = len(evidence.of("glint"))
        return clue(f"The box glinted on {counted(glints, 'turn')}.", glints >= 2, False)


def _show(context: CheatContext, kind: SignKind) -> None:
    context.sign(kind)
    context.dealer.say(*REMARKS[kind])


def _on_court_cards(evidence: Evidence) -> tuple[int, int]:
    """How often the watched bets lost on a turn with a court card, and how often they won."""
    results = [sign.detail for sign in evidence.of("court")]
    return results.count("lost"), results.count("won")


def _court_turns(evidence: Evidence) -> set[int]:
    return {number for number, turn in enumerate(evidence.turns, 1) if turn.has_court_card}


def _rivet_is_true(evidence: Evidence) -> bool:
    stirs = {sign.turn for sign in evidence.of("rivet")}
    return bool(stirs) and stirs == _court_turns(evidence)
