"""Shorthand for changing the table's frozen state, and for adding to its story."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from tuxedo.kit import POT
from tuxedo_faro import rules
from tuxedo_faro.tabletop.state import (
    DEEDS_KEPT,
    NOTES_KEPT,
    STORY_BYTES,
    STORY_KEPT,
    Character,
    Stop,
    TabletopDealer,
)


def change(dealer: TabletopDealer, **changes: Any) -> None:
    dealer.state = replace(dealer.state, **changes)


def change_character(dealer: TabletopDealer, name: str, **changes: Any) -> None:
    characters = (replace(one, **changes) if one.name == name else one for one in dealer.state.characters)
    change(dealer, characters=tuple(characters))


def change_secrets(dealer: TabletopDealer, note: str = "", **changes: Any) -> None:
    secrets = dealer.state.secrets
    notes = _latest((*secrets.notes, note), NOTES_KEPT) if note else secrets.notes
    change(dealer, secrets=replace(secrets, notes=notes, **changes))
    if note:
        tell_game_master(dealer, note)


def tell_game_master(dealer: TabletopDealer, secret: str) -> None:
    """Only a room gives the game master a screen that can show it."""
    if dealer.state.in_room:
        dealer.say("Behind the screen", secret, to=POT)


def tell_room(dealer: TabletopDealer, headline: str, sentence: str = "") -> None:
    """Say what anybody could see at one screen, but a guest who reads only the news would miss."""
    if dealer.state.in_room:
        dealer.say(headline, sentence)


def add_to_story(dealer: TabletopDealer, *lines: str) -> None:
    """The story is read out, so it must hold nothing that has not been shown to everybody."""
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
    """Tell the character's player, and in a room the game master. On a shared screen it is no secret."""
    state = dealer.state
    dealer.say(headline, sentence, to=character.player)
    if state.in_room:
        if character.has_player:
            dealer.say(headline, sentence, to=POT)
        turn = rules.turns_dealt(dealer.seen) + (state.phase != "seen")
        deeds = next(one.deeds for one in state.characters if one.name == character.name)
        deeds = _latest((*deeds, f"Turn {turn}. {headline}. {sentence}"), DEEDS_KEPT)
        change_character(dealer, character.name, deeds=deeds)
    elif not character.has_player:
        add_to_story(dealer, f"{headline}. {sentence}")


def add_stops(dealer: TabletopDealer, character: Character, *stops: Stop) -> None:
    """The last roll is shown with a stop, so it must be this character's, or none."""
    contest = dealer.state.contest if dealer.state.shows_game_master(character) else None
    change(dealer, stops=(*dealer.state.stops, *stops), contest=contest)
