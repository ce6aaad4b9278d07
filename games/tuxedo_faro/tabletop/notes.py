"""What each player can look up in a room: the secrets that are theirs to know, and the story."""

from tuxedo.kit import Section
from tuxedo_faro import rules
from tuxedo_faro.tabletop import crooked_dealer, descriptions
from tuxedo_faro.tabletop.state import TabletopView


def sections(view: TabletopView) -> list[Section]:
    """The view holds nobody else's secrets, so all that is in it can be told."""
    state = view.state
    made = [_dealer(view)] if descriptions.sees_secrets(view) and state.phase != "seating" else []
    made += [Section(f"{one.name}'s secrets", one.deeds) for one in state.characters]
    made.append(Section("The story so far", state.story))
    return [section for section in made if section.lines]


def _dealer(view: TabletopView) -> Section:
    secrets, dealt = view.state.secrets, rules.turns_dealt(view.seen)
    # A stacked deck's tricks are all on record from the start.
    played = sorted((trick for trick in secrets.played if trick.turn <= dealt), key=lambda trick: trick.turn)
    tricks = map(crooked_dealer.trick_in_words, played)
    return Section("Behind the screen", (*secrets.notes, *tricks, crooked_dealer.rigging(secrets)))
