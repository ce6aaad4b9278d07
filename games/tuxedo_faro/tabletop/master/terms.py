"""The game master's terms: the table's limits, the lookout and the reward table."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tuxedo.kit import Blank, Move, Offer, Refusal, Spot, parse_amount
from tuxedo_faro import call
from tuxedo_faro.tabletop import cheating, results, seating
from tuxedo_faro.tabletop.state import (
    HOUSE_LIMIT,
    LONGEST_PAUSE,
    DealerOrView,
    RewardBand,
    TabletopDealer,
    TabletopView,
)
from tuxedo_faro.tabletop.updates import add_to_story, change
from tuxedo_faro.tabletop.words import AMOUNTS, CHECK, UNIT, in_checks

MOST_BANDS = 14
_REWARD_LIMIT = 100
_MOST_PARTS = 4
_LIMITS = (*AMOUNTS, str(HOUSE_LIMIT))
_OFF = "off"
_PAUSES = ("4", "8", "15", "30", "60", _OFF)


def offers(view: TabletopView) -> list[Offer]:
    house = view.state.house
    limits = Blank("least", str(house.least), _LIMITS, required=True), Blank("most", str(house.most), _LIMITS)
    made = [
        Offer("limits", "Table limits", blanks=limits),
        Offer("lookout", "Dismiss the lookout" if house.lookout else "Post a lookout"),
    ]
    if view.state.in_room:
        hint = "How long a turn waits for a quick hand. 'off' waits until all who could cheat have answered."
        seconds = Blank("seconds", str(house.pause or _OFF), _PAUSES, hint, required=True)
        made.append(Offer("pause", "Time for a quick hand", blanks=(seconds,)))
    if view.rules.stakes == "high-stakes":
        floors = tuple(map(str, range(3 * view.rules.scale + 1)))
        hint = "The fewest checks that earn it. A new number starts a new row."
        checks = Blank("checks", str(view.rules.scale), floors, hint, required=True)
        hint = "Part its lines with semicolons. 'remove' drops the row, and 'reset' restores the table."
        reward = Blank("reward", "Breaks even", hint=hint, required=True)
        made.append(Offer("reward", "Edit a reward", blanks=(checks, reward)))
    return made


def least(table: DealerOrView, name: str) -> int:
    """The cents that a character must bet at least. One who has less may bet all that they have."""
    return max(min(table.state.house.least, table.purses[name] // CHECK), 1) * CHECK


def within_limits(view: TabletopView, spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    house = view.state.house
    if (house.least, house.most) == (1, HOUSE_LIMIT):
        return spots
    return _limited(spots, least(view, view.state.acting(view.viewer).name), house.most * CHECK)


@lru_cache(maxsize=16)
def _limited(spots: tuple[Spot, ...], fewest: int, most: int) -> tuple[Spot, ...]:
    return tuple(it._replace(limit=min(it.limit, most), minimum=min(it.limit, fewest)) for it in spots)


def place_call(dealer: TabletopDealer, move: Move) -> None:
    name = dealer.state.acting(move.actor).name
    fewest, most = least(dealer, name), dealer.state.house.most * CHECK
    if len(move.words) == 3 and parse_amount(move.words[2], most, "A call", UNIT) < fewest:
        raise Refusal(f"A call is at least {in_checks(fewest)}.")
    call.place(dealer, move, name)


def set_limits(dealer: TabletopDealer, move: Move) -> None:
    words = [word for word in move.text.split() if word.lower() != "to"]
    if len(words) != 2:
        raise Refusal("Give the least and the most checks in a bet, as in: limits 2 10.")
    fewest, most = (parse_amount(word, HOUSE_LIMIT * CHECK, "A limit", UNIT) for word in words)
    if fewest > most:
        raise Refusal("The least comes first, and may not be above the most.")
    told = f"A bet is now {fewest // CHECK} to {in_checks(most)}."
    told += " Those that are down stand." * bool(dealer.stakes)
    _change(dealer, "The limits", told, least=fewest // CHECK, most=most // CHECK)


def set_pause(dealer: TabletopDealer, move: Move) -> None:
    word = move.text.strip().lower()
    if word != _OFF and not (re.fullmatch("[0-9]{1,3}", word) and 1 <= int(word) <= LONGEST_PAUSE):
        raise Refusal(f"Give 1 to {LONGEST_PAUSE} seconds, as in: pause 15. Or say: pause {_OFF}.")
    seconds = 0 if word == _OFF else int(word)
    lasts = f"for {seconds} second{'s' * (seconds > 1)} at most" if seconds else "until all have answered"
    _change(dealer, "The dealer's pace", f"A turn that could be cheated waits {lasts}.", pause=seconds)


def toggle_lookout(dealer: TabletopDealer) -> None:
    if dealer.state.house.lookout:
        _change(dealer, "The lookout steps down", "Nobody is watching the players.", lookout=False)
    else:
        told = f"He watches the players, whose cheating rolls are at {cheating.LOOKOUT}."
        _change(dealer, "A lookout takes the high chair", told, lookout=True)


def edit_reward(dealer: TabletopDealer, move: Move) -> None:
    """With nothing after it, this reads the table out."""
    text, house = move.text.strip(), dealer.state.house
    if not text:
        for checks, reward in results.reward_table(house, dealer.rules):
            dealer.say(f"With {checks}", f"{reward}.")
        return
    if re.fullmatch(r"(?i)([0-9]+\s+)?reset", text):
        _change(dealer, "The rewards", "They are the usual ones again.", rewards=())
        return
    if not (row := re.fullmatch(r"([0-9]{1,4})\s+(.+)", text)):
        raise Refusal("Give the fewest checks and the reward, as in: reward 15 Gains a horse; owes a favour.")
    floor, bands = 100 * int(row[1]) // dealer.rules.scale, house.rewards or results.REWARDS
    others = [band for band in bands if band.least != floor]
    if row[2].lower() == "remove":
        if not floor or len(others) == len(bands):
            raise Refusal(f"No row starts at {row[1]}." if floor else "The lowest row can only be changed.")
        told = f"The row for {in_checks(int(row[1]) * CHECK)} is gone."
    else:
        outcome, *also = _parts(row[2])
        others.append(RewardBand(floor, outcome, tuple(also)))
        told = f"From {in_checks(int(row[1]) * CHECK)}: {'; '.join((outcome, *also))}."
    if len(others) > MOST_BANDS:
        raise Refusal(f"The table has room for {MOST_BANDS} rows: remove one first.")
    _change(dealer, "The rewards", told, rewards=tuple(sorted(others, key=lambda band: -band.least)))


def reward_fault(line: str) -> str:
    return seating.name_fault(line, "Each part of a reward", _REWARD_LIMIT)


def _parts(text: str) -> list[str]:
    parts = [part.strip().removesuffix(".").strip() for part in text.rstrip("; ").split(";")]
    if fault := next(filter(None, map(reward_fault, parts)), ""):
        raise Refusal(fault)
    if len(parts) > _MOST_PARTS:
        raise Refusal(f"A reward has {_MOST_PARTS} parts at most.")
    return parts


def _change(dealer: TabletopDealer, headline: str, sentence: str, **changes: Any) -> None:
    change(dealer, house=replace(dealer.state.house, **changes))
    dealer.say(headline, sentence)
    if dealer.state.phase != "seating":
        add_to_story(dealer, f"{headline}. {sentence}")
