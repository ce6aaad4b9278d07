"""What the croupier's line says between announcements: a welcome, and what the table is waiting for."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.engine.announcements import stakes_in_words
from tuxedo.engine.seat import Seat
from tuxedo.kit import Stake
from tuxedo.kit.refusal import listed
from tuxedo.window.art.palette import Ink

_HEADLINE = 36
"""The most characters that fit in one."""


class Words(NamedTuple):
    headline: str
    sentence: str = ""
    ink: Ink = "gold"


def welcome(seat: Seat) -> Words:
    """For a first visit: the shortest way to a first bet."""
    spots, how = seat.open_spots(), seat.game.first_bet
    if not how and spots:
        keys = f", or type an amount, Enter, {spots[0].key}" if spots[0].key else ""
        how = f"Pick a chip and click {spots[0].label}{keys}. Then press {seat.options.offers[0].label}."
    return Words(f"Welcome to {seat.view.table.name}", f"{how or seat.view.table.blurb} F5 has the rules.")


def waiting(seat: Seat, again: Sequence[Stake]) -> Words:
    """What the table is waiting for. `again` is what Enter would stake."""
    options, stakes = seat.options, seat.view.stakes
    first, *rest = options.offers
    keys = [f"{offer.label.lower()} ({offer.key})" for offer in rest if offer.key and not offer.closed]
    keys = [*keys[:2], f"{first.label.lower()} ({first.key if first.deliberate else 'Enter'})"]
    mine = [stake for stake in stakes if stake.purse == options.purse]
    down = f"{stakes_in_words(mine, options)}. " if 0 < len(mine) <= 3 else ""
    if len(mine) > 3:
        down = f"{len(mine)} bets are down. "
    if first.closed:
        return Words(options.prompt or seat.view.table.name, first.closed)
    if first.needs_bet and not stakes:
        last = stakes_in_words(again, options) if len(again) <= 2 else f"your last {len(again)} bets"
        keys = ["pick a chip and a spot", *keys[:-1], *[f"bet {last} again (Enter)"] * bool(again)]
    sentence = listed(keys)
    invitation = f"{options.purse} to bet" if len(seat.view.purses) > 1 else "Place your bets"
    headline = invitation if seat.open_spots() else seat.view.table.name
    words = Words(headline, f"{down}{sentence[0].upper()}{sentence[1:]}.")
    if len(options.prompt) > _HEADLINE:
        return words._replace(sentence=f"{options.prompt.rstrip('.')}. {words.sentence}")
    return words._replace(headline=options.prompt or words.headline)


def followed_by_prompt(said: Words, seat: Seat) -> Words:
    """A result that leads straight to a question keeps its place, and the question follows it."""
    prompt = seat.options.prompt
    if prompt.startswith((said.headline, said.sentence or said.headline)):
        return said
    return said._replace(sentence=f"{said.sentence} {prompt}{'' if prompt.endswith(('.', '?')) else '.'}")
