"""A message is worded once for the eye and once for the ear, from the same parts."""

import pickle

import pytest

from tuxedo.engine.figures import likelihood, percent
from tuxedo.kit import RANKS, Capital, Card, Message, Move, Refusal, Who, joined, listed, money, sentences
from tuxedo.kit.messages import addressed, aloud, outline

KING = RANKS[12]


@pytest.mark.parametrize(
    ("message", "written", "said"),
    [
        (
            Message("for {}, or {}", money(-500), percent(0.012, 1)),
            "for -$5, or +1.2%",
            "for minus $5, or plus 1.2%",
        ),
        ("on " + listed([RANKS[0], RANKS[1], KING]), "on A, 2 or K", "on ace, 2 or king"),
        (Move.bet(KING, 10, copper=True).line, "bet K 10 copper", "bet king 10 copper"),
        (
            Message("{} draws the {}", "10H", Card(10, "H")),
            "10H draws the 10H",
            "10H draws the ten of hearts",
        ),
        (Message("{} on {}", Who("K", "bet"), KING), "K bets on K", "K bets on king"),
        (
            sentences(Capital(Card(1, "S")), "", "Again?", KING * True),
            "AS. Again? K.",
            "Ace of spades. Again? king.",
        ),
        ("Press K to go on, at -2", "Press K to go on, at -2", "Press K to go on, at -2"),
    ],
)
def test_the_eye_and_the_ear(message, written, said):
    assert (message, aloud(message)) == (written, said)
    assert aloud(pickle.loads(pickle.dumps(message))) == aloud(addressed(message, "Ann")) == said


def test_a_refusal_keeps_its_parts():
    assert aloud(str(Refusal(KING + " is dead."))) == "king is dead."
    assert (str(Refusal("No.")), str(Refusal())) == ("No.", "")


def test_an_outline_changes_with_the_words_and_not_with_the_figures():
    def label(verb, cents, left):
        return outline(joined([verb, Message("{} ({} left)", money(cents), left)], ", "))

    assert label("Take", 500, 2) == label("Take", 12_50, 1) != label("Give", 500, 2)


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        (0, 1, "0%"),
        (1, 2, "100%"),
        (0.1 + 0.2 + 0.7 - 1e-16, 1, "100%"),
        (0.459, 1, "45.9%"),
        (0.005, 0, "under 1%"),
        (0.995, 0, "over 99%"),
        (1e-7, 2, "under 0.01%"),
        (0.9996, 1, "over 99.9%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(chance, places, shown):
    assert likelihood(chance, places) == shown


def test_a_percentage_that_rounds_to_nothing_has_no_sign():
    assert [percent(it) for it in (-0.0106, -1e-9, 0.00006)] == ["-1.06%", "0.00%", "+0.01%"]
