"""All that a game's rules may import. These names are a promise; the modules behind them are not."""

from tuxedo.kit.bets import POT, Reversal, Spot, Stake
from tuxedo.kit.cards import DECK, JOKER, RANKS, Card, parse_card
from tuxedo.kit.cents import money, parse_amount
from tuxedo.kit.chance import Chance
from tuxedo.kit.dealer import Dealer
from tuxedo.kit.events import Occasion, Settled
from tuxedo.kit.feats import Feat
from tuxedo.kit.game import Game
from tuxedo.kit.moves import Advice, Blank, Move, Offer, Options
from tuxedo.kit.odds import Odds, Worth
from tuxedo.kit.pages import Page, Section
from tuxedo.kit.prospects import Choice, Forecast, Forecaster, Outcome
from tuxedo.kit.refusal import Refusal, quoted
from tuxedo.kit.table import HouseRules, Table, View

__all__ = [
    "DECK",
    "JOKER",
    "POT",
    "RANKS",
    "Advice",
    "Blank",
    "Card",
    "Chance",
    "Choice",
    "Dealer",
    "Feat",
    "Forecast",
    "Forecaster",
    "Game",
    "HouseRules",
    "Move",
    "Occasion",
    "Odds",
    "Offer",
    "Options",
    "Outcome",
    "Page",
    "Refusal",
    "Reversal",
    "Section",
    "Settled",
    "Spot",
    "Stake",
    "Table",
    "View",
    "Worth",
    "money",
    "parse_amount",
    "parse_card",
    "quoted",
]
