import numpy as np

from tuxedo.lab import shuffling
from tuxedo.lab.shuffling import Shuffler, split_mix

PACK = np.arange(1, 53, dtype=np.uint8)


def test_the_keys_are_split_mix_64():
    words = split_mix(np.uint64(1234567), np.arange(3)).tolist()
    assert words == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_every_card_is_as_likely_in_every_place():
    shoes = Shuffler(PACK, 1).shoes(np.arange(400)[:, None], np.arange(130))
    assert (np.sort(shoes) == PACK).all()
    found = np.array([np.bincount(column)[1:] for column in shoes.T])
    chi_squared, freedom = ((found - 1000) ** 2 / 1000).sum(), 51 * 52
    assert abs(chi_squared - freedom) < 4 * np.sqrt(2 * freedom)


def test_a_shoe_depends_only_on_its_seed_session_and_number():
    many = Shuffler(PACK, 1).shoes(np.arange(3000)[:, None], np.arange(2))
    assert (Shuffler(PACK, 1).shoes(np.array([2999]), np.array([1])) == many[-1]).all()
    assert len(np.unique(many, axis=0)) == len(many)
    assert (Shuffler(PACK, 2).shoes(np.array([2999]), np.array([1])) != many[-1]).any()


def test_equal_keys_leave_no_trace_of_the_packs_order(monkeypatch):
    def coarse(seeds, places):
        words = split_mix(seeds, places)
        return words & np.uint64(0xC0000000C0000000) if places.size == len(PACK) // 2 else words

    monkeypatch.setattr(shuffling, "split_mix", coarse)
    shoes = Shuffler(PACK, 1).shoes(np.arange(1000), np.zeros(1))
    assert abs((shoes[:, 1:] > shoes[:, :-1]).mean() - 0.5) < 0.01
