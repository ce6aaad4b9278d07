"""Playing cards and their notation."""

from typing import NamedTuple

from tuxedo.kit.messages import Shorthand, joined
from tuxedo.kit.refusal import Refusal, quoted

_RANK_NAMES = "Joker Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_ACE, _JACK, _QUEEN, _KING = (
    joined([Shorthand(name[0].upper(), name)]) for name in ("ace", "jack", "queen", "king")
)

RANKS = (_ACE, "2", "3", "4", "5", "6", "7", "8", "9", "10", _JACK, _QUEEN, _KING)
"""`A`, `2` and so on to `K`. In a `Message` the letters are spoken as `ace`, `jack`, `queen` and `king`."""
SUITS = "SHDC"


class Card(NamedTuple):
    """`rank` runs from 1 (ace) to 13 (king), with 0 for a joker; `suit` is S, H, D or C."""

    rank: int
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def name(self) -> str:
        """The rank as a croupier says it: `Queen`."""
        return _RANK_NAMES.split()[self.rank]

    @property
    def plural(self) -> str:
        """Several of its rank: `Sixes`."""
        return "Sixes" if self.rank == 6 else f"{self.name}s"

    @property
    def said(self) -> str:
        """As it is spoken: `queen of hearts`."""
        return f"{self.name.lower()} of {_SUIT_NAMES[self.suit]}" if self.rank else "a joker"

    def __str__(self) -> str:
        return f"{RANKS[self.rank - 1]}{self.suit}" if self.rank else "JOKER"


JOKER = Card(0, "")
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
_BY_NOTATION = {str(card): card for card in (*DECK, JOKER)} | {f"T{suit}": Card(10, suit) for suit in SUITS}


def parse_card(word: str) -> Card:
    """Read `AS`, `10h` or `TD`."""
    try:
        return _BY_NOTATION[word.upper()]
    except KeyError:
        raise Refusal(f"{quoted(word)} is not a card: write a rank and a suit, as in AS or 10H.") from None
