"""A table as plain data for the save, and back, with everything that could be impossible checked."""

import dataclasses
import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tuxedo.client.repeats import Slip, plain_slips
from tuxedo.engine import house_rules
from tuxedo.engine.books import Record
from tuxedo.engine.catalog import AnyGame, Listing
from tuxedo.engine.faults import guarded
from tuxedo.engine.table_state import AnyPosition, TableState
from tuxedo.kit import DECK, JOKER, POT, Card, Chance, Dealer, Move, Refusal, Spot, Stake, parse_card, quoted
from tuxedo.kit.cents import BET_LIMIT
from tuxedo.kit.dealer import Position, Shoe

FACE_DOWN = "??"
_LARGEST = 2**53


class ImpossibleTable(ValueError):
    """A record is not a state that play could have reached. The text is the cause."""

    def __init__(self, cause: str, *keys: object) -> None:
        super().__init__(cause)
        self.keys = keys
        """The way to the value at fault, if one is."""


class _Strict(BaseModel):
    """An empty value is left out of a record, so a required one may not be empty."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class _SavedStake(_Strict):
    spot: str = Field(min_length=1)
    cents: int = Field(gt=0, lt=_LARGEST)
    copper: bool = False
    purse: str = POT
    pick: str = ""


class _SavedSlip(_Strict):
    stakes: list[_SavedStake] = Field(min_length=1)
    verb: str = ""
    text: str = ""


class _SavedTable(_Strict):
    game: str
    chance_key: str = Field(min_length=1)
    chance_used: int = Field(ge=0, lt=_LARGEST)
    undealt: str = ""
    seen: str = ""
    burned: str = ""
    expected_cents: float | None = None
    stakes: list[_SavedStake] = []
    valued: list[_SavedStake] = []
    slips: list[_SavedStake | _SavedSlip] | None = None
    decided: list[_SavedStake | _SavedSlip] = []
    piles: dict[str, str] = {}
    hidden: list[list[str]] = []
    holders: dict[str, str] = {}
    purses: dict[str, int] = {}
    players: list[str] = [POT]
    rules: dict[str, Any] = {}
    state: dict[str, Any] = {}


def to_record(table: TableState) -> Record:
    _, rules, state, shoe, piles, stakes, purses, players = table.position
    with guarded(table.game):
        record = {
            "game": table.game.id,
            "chance_key": table.key,
            "chance_used": table.used,
            "undealt": _written(shoe.undealt),
            "seen": _written(shoe.seen),
            "burned": _written(shoe.burned),
            "expected_cents": _finite(table.expected),
            "stakes": [_stake_record(stake) for stake in stakes],
            "valued": [_stake_record(stake) for stake in table.valued],
            "decided": [_slip_record(slip) for slip in table.decided],
            "piles": {pile: _written(cards) for pile, cards in piles.items()},
            "hidden": [[pile, str(card)] for pile, card in shoe.hidden],
            "holders": dict(shoe.holders),
            "purses": dict(purses),
            "rules": dict(rules),
            "state": table.game.state and _state_record(table.game.state, state),
        }
    record = {name: value for name, value in record.items() if value not in (None, "", [], {})}
    if players != (POT,):
        record["players"] = list(players)
    if table.slips != plain_slips(stakes):
        record["slips"] = [_slip_record(slip) for slip in table.slips]
    return record


def from_record(listing: Listing, record: Record, people: Sequence[str] = (POT,)) -> TableState:
    """Raises `ImpossibleTable` rather than seat a player at one. `people` bring money of their own."""
    game, listed = listing
    try:
        saved = _SavedTable.model_validate(record)
        if saved.game != game.id:
            raise ValueError(f"it was saved by another game, {quoted(saved.game)}")
        saved = _SavedTable.model_validate(_upgraded(game, record))
        state = game.state and _state(game.state, saved.state)
        hidden = tuple((pile, parse_card(card)) for pile, card in saved.hidden)
        shoe = Shoe(_cards(saved.undealt), _cards(saved.seen), hidden, _cards(saved.burned), saved.holders)
        piles = {
            pile: tuple(None if word == FACE_DOWN else parse_card(word) for word in cards.split())
            for pile, cards in saved.piles.items()
        }
        stakes = _stakes(saved.stakes)
        rules = house_rules.changed(listed, saved.rules)
        position = Position(listed, rules, state, shoe, piles, stakes, saved.purses, tuple(saved.players))
        _check_cards(position)
        _check_players(position, people)
        table = TableState.at(game, position, saved.chance_key, saved.chance_used)._replace(
            slips=plain_slips(stakes) if saved.slips is None else tuple(map(_slip, saved.slips)),
            decided=tuple(map(_slip, saved.decided)),
            expected=saved.expected_cents,
            valued=_stakes(saved.valued),
        )
        _check_stakes(table)
        if table.options.mid_round:
            _check_in_play(position)
        game.check(Dealer(position, Chance(saved.chance_key)))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg'].lower()}"
        section = () if error.title == _SavedTable.__name__ else ("state",)
        raise ImpossibleTable(cause, *section, *first["loc"]) from error
    except (ValueError, Refusal) as error:
        raise ImpossibleTable(str(error).rstrip(".")) from error
    except (Exception, SystemExit) as error:
        raise ImpossibleTable("its game cannot read it") from error
    return table


def unknown_state(listing: Listing, record: Record) -> list[str]:
    """The keys that `from_record` passes over, so that a game may drop a field and still open its saves."""
    known = {field.name for field in dataclasses.fields(listing.game.state)} if listing.game.state else set()
    return [key for key in _upgraded(listing.game, record).get("state", {}) if key not in known]


def _upgraded(game: AnyGame, record: Record) -> Record:
    return game.upgrade(deepcopy(dict(record)))


@cache
def _adapter(state: type) -> TypeAdapter[Any]:
    return TypeAdapter(state)


def _state(kind: type, record: Record) -> Any:
    # Through JSON, strict validation takes a list for a tuple but still no `true` for a 1.
    return _adapter(kind).validate_json(json.dumps(record), strict=True)


def _state_record(kind: type, state: object) -> Record:
    """TOML has no `None`, so such a field is left out. That must not turn it into some other default."""
    record: Record = _adapter(kind).dump_python(state, mode="json", exclude_none=True, warnings="error")
    if _state(kind, record) != state:
        raise ValueError("its state would not be the same after saving")
    return record


def _finite(figure: float | None) -> float | None:
    return float(figure) if figure is not None and math.isfinite(figure) else None


def _written(cards: Iterable[Card | None]) -> str:
    return " ".join(map(_word, cards))


@cache
def _word(card: Card | None) -> str:
    """Every move saves the whole shoe, which may be hundreds of cards."""
    return str(card) if card else FACE_DOWN


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


def _stake_record(stake: Stake) -> Record:
    return {name: value for name, value in stake._asdict().items() if value}


def _stakes(saved: list[_SavedStake]) -> tuple[Stake, ...]:
    return tuple(Stake(**dict(stake)) for stake in saved)


def _slip_record(slip: Slip) -> Record:
    """A plain bet is saved as its stake alone."""
    stakes = [_stake_record(stake) for stake in slip.stakes]
    return {"stakes": stakes, **slip.offer._asdict()} if slip.offer else stakes[0]


def _slip(saved: _SavedStake | _SavedSlip) -> Slip:
    if isinstance(saved, _SavedStake):
        return Slip(_stakes([saved]))
    return Slip(_stakes(saved.stakes), Move(saved.verb, saved.text))


def _check_cards(position: AnyPosition) -> None:
    shoe, decks = position.shoe, position.table.decks
    held = Counter((*shoe.undealt, *shoe.seen, *shoe.burned, *(card for _, card in shoe.hidden)))
    for card in DECK:
        if held[card] != decks:
            raise ValueError(f"its shoe holds {held[card]} of {card}, not {decks}")
    face_down = Counter(pile for pile, cards in position.piles.items() for card in cards if card is None)
    if face_down != Counter(pile for pile, _ in shoe.hidden):
        raise ValueError("its face-down cards do not add up")
    for pile, cards in position.piles.items():
        if any(card not in (None, JOKER) and count > decks for card, count in Counter(cards).items()):
            raise ValueError(f"its pile {quoted(pile)} holds more of a card than the shoe has")


def _check_players(position: AnyPosition, people: Sequence[str]) -> None:
    players, holders = position.players, position.shoe.holders
    if len(set(players)) < len(players) or not {*people} <= {*players} <= {*people, *position.purses}:
        raise ValueError("its players are not the people here and its own purses")
    if not (set(holders.values()) <= set(players) and holders.keys() <= dict(position.shoe.hidden).keys()):
        raise ValueError("it gives cards to a player who cannot hold them")


def _check_in_play(position: AnyPosition) -> None:
    """Between rounds the piles may be left from the shoe before; within one they came from this shoe."""
    face_up = Counter(card for cards in position.piles.values() for card in cards if card)
    if face_up - Counter(position.shoe.seen):
        raise ValueError("a card on the table never left the shoe")


def _check_stakes(table: TableState) -> None:
    spots, purses = {spot.name: spot for spot in table.options.spots}, table.view.purses
    if POT in purses or not all(0 <= cents < _LARGEST for cents in purses.values()):
        raise ValueError("a purse holds an impossible sum")
    if table.options.purse not in (POT, *purses):
        raise ValueError("the purse whose turn it is does not exist")
    places = set()
    for stake in table.position.stakes:
        spot = spots.get(stake.spot) if table.game.keeps_limits else None
        if table.game.keeps_limits and spot is None:
            raise ValueError(f"it has a bet on the unknown spot {quoted(stake.spot)}")
        place = (stake.purse, (spot and spot.group) or stake.spot)
        owners = {*purses, *table.view.players} - ({POT} if spot and table.options.purse != POT else set())
        if place in places or stake.purse not in owners or (spot and not _within_limits(stake, spot)):
            label = spot.label if spot else stake.spot
            raise ValueError(f"its bet on {label} is not one that the table takes")
        places.add(place)


def _within_limits(stake: Stake, spot: Spot) -> bool:
    whole = spot.closed or not stake.cents % 100
    # A limit may have dropped since the bet was made.
    return bool(whole and stake.cents <= max(spot.limit, BET_LIMIT) and (spot.copper or not stake.copper))
