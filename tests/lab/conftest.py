from pathlib import Path

import pytest

from tuxedo.kit import DECK, Chance
from tuxedo.kit.abreast import coded


@pytest.fixture
def war(install):
    """The example plugin, which has no quick way to deal."""
    install(Path(__file__).parents[2] / "docs" / "example", {"war": "tuxedo_war:War"})


@pytest.fixture
def arrange(monkeypatch):
    """Make the real rules' shuffles come out as some rows of the lab's shoes, one after another."""

    def arranged(shoes):
        coming, real = list(shoes.tolist()), Chance.shuffled

        def shuffled(chance, items):
            items = tuple(items)
            if not (coming and items):
                return real(chance, items)
            if isinstance(items[0], int):
                return tuple(coming.pop(0))
            cards = dict(zip(coded(DECK).tolist(), DECK, strict=True))
            return tuple(cards[code] for code in coming.pop(0))

        monkeypatch.setattr(Chance, "shuffled", shuffled)

    return arranged
