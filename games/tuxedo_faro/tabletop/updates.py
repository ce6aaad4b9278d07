"""Shorthand for changing the table's frozen state, and for adding to its story."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from tuxedo_faro.tabletop.state import NOTES_KEPT, STORY_BYTES, STORY_KEPT, Character, Stop, TabletopDealer


def change(dealer: TabletopDealer, **changes: Any) -> None:
    dealer.state = replace(dealer.state, **changes)


def change_character(dealer: TabletopDealer, name: str, **changes: Any) -> None:
    characters = (replace(one, **changes) if one.name == name else one for one in dealer.state.characters)
    change(dealer, characters=tuple(characters))


def change_secrets(dealer: TabletopDealer, note: str = "", **changes: Any) -> None:
    secrets = dealer.state.secrets
    notes = _latest((*secrets.notes, note), NOTES_KEPT) if note else secrets.notes
    change(dealer, secrets=replace(secrets, notes=notes, **changes))


def add_to_story(dealer: TabletopDealer, *lines: str) -> None:
    """The story is read out, so it must hold nothing that the game master's screen has not shown."""
    story = (*dealer.state.story, *lines)
    fitting = sum(size <= STORY_BYTES for size in accumulate(len(line.encode()) for line in reversed(story)))
    change(dealer, story=_latest(story, min(fitting, STORY_KEPT)))


def _latest(lines: tuple[str, ...], most: int) -> tuple[str, ...]:
    return lines if len(lines) <= most else ("The beginning is too long ago to tell.", *lines[1 - most :])


def announce(dealer: TabletopDealer, headline: str, sentence: str) -> None:
    """Have the croupier say it, and put it in the story."""
    dealer.say(headline, sentence)
    add_to_story(dealer, f"{headline}. {sentence}")


def confide(dealer: TabletopDealer, character: Character, headline: str, sentence: str) -> None:
    """Tell only the character's player. The game master's screen is shared, so it is no secret there."""
    dealer.say(headline, sentence, to=character.player)
    if not character.has_player:
        add_to_story(dealer, f"{headline}. {sentence}")


def add_stops(dealer: TabletopDealer, character: Character, *stops: Stop) -> None:
    """The last roll is shown with a stop, so it must be this character's, or none."""
    contest = None if character.has_player else dealer.state.contest
    change(dealer, stops=(*dealer.state.stops, *stops), contest=contest)
