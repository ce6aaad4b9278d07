"""All that a game's rules may import. These names are a promise; the modules behind them are not."""

from tuxedo.kit.bets import Reversal, Spot, Stake
from tuxedo.kit.cards import DECK, JOKER, RANKS, Card, parse_card
from tuxedo.kit.cents import money, parse_amount
from tuxedo.kit.chance import Chance
from tuxedo.kit.dealer import Dealer
from tuxedo.kit.events import Occasion, Page, Section, Settled
from tuxedo.kit.game import Feat, Game
from tuxedo.kit.layout import Area, Board, Hand, Layout
from tuxedo.kit.messages import Capital, Message, Shorthand, aloud, joined, sentences
from tuxedo.kit.moves import Advice, Blank, Move, Offer, Options
from tuxedo.kit.odds import Odds, Worth
from tuxedo.kit.people import AUDIENCE, POT, Who, Whose
from tuxedo.kit.prospects import Choice, Forecast, Forecaster, Opening, Outcome, Payout
from tuxedo.kit.refusal import Refusal, listed, quoted
from tuxedo.kit.table import HouseRules, Table, View

__all__ = [
    "AUDIENCE",
    "DECK",
    "JOKER",
    "POT",
    "RANKS",
    "Advice",
    "Area",
    "Blank",
    "Board",
    "Capital",
    "Card",
    "Chance",
    "Choice",
    "Dealer",
    "Feat",
    "Forecast",
    "Forecaster",
    "Game",
    "Hand",
    "HouseRules",
    "Layout",
    "Message",
    "Move",
    "Occasion",
    "Odds",
    "Offer",
    "Opening",
    "Options",
    "Outcome",
    "Page",
    "Payout",
    "Refusal",
    "Reversal",
    "Section",
    "Settled",
    "Shorthand",
    "Spot",
    "Stake",
    "Table",
    "View",
    "Who",
    "Whose",
    "Worth",
    "aloud",
    "joined",
    "listed",
    "money",
    "parse_amount",
    "parse_card",
    "quoted",
    "sentences",
]
