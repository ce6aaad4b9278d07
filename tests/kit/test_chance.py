"""The shuffle is fair, and a seed deals the same cards for ever."""

from collections import Counter

from support import practice
from tuxedo.kit import DECK, Chance


def chi_squared(counts, cells):
    mean = counts.total() / cells
    return sum((count - mean) ** 2 / mean for count in counts.values()) + (cells - len(counts)) * mean


def test_the_pinned_vectors():
    chance = Chance("tuxedo")
    assert chance.shuffled(range(10)) == (4, 3, 7, 5, 1, 0, 6, 2, 9, 8)
    assert chance.shuffled(range(10)) == (2, 3, 9, 1, 5, 8, 7, 4, 0, 6)
    assert [chance.below(1000) for _ in range(3)] == [603, 661, 355]


def test_a_seed_deals_a_pinned_deck():
    top = practice("acey-ducey", seed=1987).host.table.position.shoe.undealt[:8]
    assert " ".join(map(str, top)) == "8S 3S AD 10C JH 4S 8D 4C"


def test_a_stream_resumes_from_its_key_and_position():
    chance = Chance("tuxedo")
    chance.shuffled(DECK)
    assert Chance("tuxedo", chance.used).shuffled(DECK) == chance.shuffled(DECK)


def test_with_no_seed_no_two_shoes_are_alike():
    assert len({practice("acey-ducey", seed=None).host.table.position.shoe.undealt for _ in range(5)}) == 5


def test_a_shuffle_keeps_every_card():
    assert sorted(Chance("tuxedo").shuffled(DECK * 6)) == sorted(DECK * 6)


# Each pair of bounds holds the middle 99.8% of the chi-squared distribution.


def test_every_order_of_four_cards_is_equally_likely():
    chance = Chance("orders")
    assert 7.5 < chi_squared(Counter(chance.shuffled("ABCD") for _ in range(24_000)), 24) < 49.7


def test_a_card_is_equally_likely_to_lie_anywhere_in_the_deck():
    chance = Chance("places")
    decks = [chance.shuffled(DECK) for _ in range(5_200)]
    for card in (DECK[0], DECK[-1]):
        assert 25.4 < chi_squared(Counter(deck.index(card) for deck in decks), 52) < 88.0


def test_every_face_of_a_die_is_equally_likely():
    chance = Chance("dice")
    assert 0.21 < chi_squared(Counter(chance.below(6) for _ in range(12_000)), 6) < 20.5
