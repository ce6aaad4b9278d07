"""What the croupier's line says between announcements: a welcome, and what the table is waiting for."""

from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.client.announcements import stakes_in_words
from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Capital, Message, listed, sentences

_HEADLINE = 36
"""The most characters that fit in one."""


class Words(NamedTuple):
    headline: str
    sentence: str = ""
    ink: Ink = "gold"


def welcome(snapshot: Snapshot) -> Words:
    """For a first visit: the shortest way to a first bet."""
    spots, how = snapshot.open_spots(), snapshot.game.first_bet
    if not how and spots:
        keys = f", or type an amount, Enter, {spots[0].key}" if spots[0].key else ""
        how = f"Pick a chip and click {spots[0].label}{keys}. Then press {snapshot.options.offers[0].label}."
    table = snapshot.view.table
    return Words(f"Welcome to {table.name}", f"{how or table.blurb} F5 has the rules.")


def waiting(snapshot: Snapshot) -> Words:
    """What the table is waiting for."""
    options, stakes, again = snapshot.options, snapshot.stakes, snapshot.enter_stakes
    first, *rest = options.offers
    keys = [f"{offer.label.lower()} ({offer.key})" for offer in rest if offer.key and not offer.closed]
    keys = [*keys[:2], f"{first.label.lower()} ({first.key if first.deliberate else 'Enter'})"]
    mine = [stake for stake in stakes if stake.purse == options.purse]
    down = stakes_in_words(mine, options) if len(mine) <= 3 else f"{len(mine)} bets are down"
    if first.closed:
        return Words(options.prompt or snapshot.view.table.name, first.closed)
    if first.needs_bet and not stakes:
        last = stakes_in_words(again, options) if len(again) <= 2 else f"your last {len(again)} bets"
        keys = ["pick a chip and a spot", *keys[:-1], *[Message("bet {} again (Enter)", last)] * bool(again)]
    invitation = f"{options.purse} to bet" if len(snapshot.purses) > 1 else "Place your bets"
    headline = invitation if snapshot.open_spots() else snapshot.view.table.name
    words = Words(headline, sentences(down, Capital(listed(keys))))
    if len(options.prompt) > _HEADLINE:
        return words._replace(sentence=sentences(options.prompt, words.sentence))
    return words._replace(headline=options.prompt or words.headline)


def followed_by_prompt(said: Words, snapshot: Snapshot) -> Words:
    """A result that leads straight to a question keeps its place, and the question follows it."""
    prompt = snapshot.options.prompt
    if prompt.startswith((said.headline, said.sentence or said.headline)):
        return said
    return said._replace(sentence=sentences(said.sentence, prompt))
