"""What is open in each phase, to the character whose turn it is and to the game master."""

from tuxedo.kit import RANKS, Offer, Options, Spot
from tuxedo_faro import layout, rules, table
from tuxedo_faro.tabletop import card_skills, cheating, crooked_dealer, deck, dice, play, seating, wagers
from tuxedo_faro.tabletop.amounts import CHECK, UNIT
from tuxedo_faro.tabletop.descriptions import cheat_prompt, shows_tabs, why_stopped
from tuxedo_faro.tabletop.master import overrides, terms
from tuxedo_faro.tabletop.state import SEATS, Character, TabletopView, playing

_END = Offer("end", "End the game")
_UNDO = Offer("undo", "Undo", "U")
_PAGE = Offer("page", "Save as a page")
_WAIT = "Under the joker rule, the chance to cheat comes when a bet loses while a joker is out."
_BY_JOKER_ONLY = Offer("cheat", "Cheat", "X", _WAIT), Offer("joker", "Use the joker", closed=_WAIT)


def options(view: TabletopView) -> Options:
    phase = view.state.phase
    by_phase = {
        "seating": _seating,
        "betting": _betting,
        "seen": _seen,
        "stopped": _stopped,
        "results": _results,
    }
    opened = by_phase[phase](view)._replace(
        unit=UNIT, rules_fixed=phase != "seating", blind=_why_no_tabs(view)
    )
    return opened._replace(purse=view.state.current.name) if view.state.characters else opened


def _why_no_tabs(view: TabletopView) -> str:
    if shows_tabs(view.state):
        return ""
    if view.state.phase in ("betting", "seen"):
        return "Tabs are kept only on the turn of a character with Gambling d6 or better."
    return "Tabs are kept only while play is going on."


def _seating(view: TabletopView) -> Options:
    characters = view.state.characters
    offers = [Offer("begin", "Begin")] if characters else []
    if len(characters) < SEATS:
        offers.append(seating.offer(view))
    if characters:
        offers.append(Offer("unseat", "Remove character", "U", blanks=seating.name_blank(characters)))
    return Options(
        layout.spots_after(view.rules),
        (*offers, *terms.offers(view), _UNDO._replace(key="")),
        prompt="" if characters else "Seat one to six characters",
        locked="Seat the characters and begin the game first.",
    )


def _betting(view: TabletopView) -> Options:
    honest, state = table.options(view), view.state
    character, (deal, call) = state.current, honest.offers
    first_turn = not rules.turns_dealt(view.seen)
    offers = [deal]
    if others := play.others(state):
        offers.append(Offer("next", "Next character", "N"))
    if not call.closed:
        pick, amount = call.blanks
        amount = amount._replace(default=str(terms.least(view, character.name) // CHECK))
        offers.append(call._replace(closed=_why_no_call(view, character), blanks=(pick, amount)))
    if snatchers := play.snatchers(view):
        offers.append(Offer("snatch", "Snatch sleeper", "G", blanks=seating.name_blank(snatchers)))
    offers += _BY_JOKER_ONLY if view.rules.jokers else [cheating.attempt_offer(view)]
    if first_turn:
        unskilled = f"{character.name} needs Gambling d6 to have them snowed out."
        offers.append(Offer("snow", "Snow out", "S", "" if character.keeps_tabs else unskilled))
        offers.append(crooked_dealer.NEW_DECK)
    offers += [*card_skills.offers(view), *wagers.offers(view), crooked_dealer.screen_offer(view.rules)]
    offers.append(Offer("rig", "Roll for the dealer", blanks=dice.blanks("roll", "against")))
    if others:
        offers.append(Offer("turn", "Hand the turn to", blanks=seating.name_blank(others)))
    spots = _spots_for(character, honest.spots)
    offers += [*_leave(view), _END, *_game_master(view), _PAGE]
    return honest._replace(spots=terms.within_limits(view, spots), offers=tuple(offers))


def _seen(view: TabletopView) -> Options:
    # The bets still lie on the layout as it was before the turn, with the call if that was open.
    spots = table.options(view._replace(seen=deck.last_turn(view)[0])).spots
    return Options(
        spots,
        (*cheating.offers_once_seen(view), _UNDO),
        prompt=cheat_prompt(view),
        locked="The turn is already seen.",
        mid_round=True,
    )


def _stopped(view: TabletopView) -> Options:
    return Options(
        table.options(view).spots,
        (Offer("resume", "Play on"), *_leave(view), _END, *_game_master(view), _PAGE),
        prompt=why_stopped(view.state),
        locked="Play is stopped for the game master.",
    )


def _results(view: TabletopView) -> Options:
    offers = [Offer("new", "New game", "N", deliberate=True)]
    if playing(view.state):
        offers.append(Offer("more", "Another deck", "M"))
    if not view.state.secrets.revealed:
        offers.append(Offer("reveal", "Reveal the secrets"))
    return Options(
        layout.spots(view.rules, view.counts()),
        (*offers, _PAGE._replace(key="P"), *_game_master(view)),
        prompt="The game is over",
        locked="The game is over.",
    )


def _game_master(view: TabletopView) -> list[Offer]:
    return [*overrides.offers(view), *terms.offers(view), _UNDO]


def _leave(view: TabletopView) -> tuple[Offer, ...]:
    present = seating.present(view.state)
    return (Offer("leave", "Character leaves", blanks=seating.name_blank(present)),) if present else ()


def _why_no_call(view: TabletopView, character: Character) -> str:
    short = "" if view.purses[character.name] >= CHECK else f"{character.name} has no check in hand."
    return character.single_ranks_only or short


def _spots_for(character: Character, spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    if closed := character.single_ranks_only:
        return tuple(spot if spot.name in RANKS else spot._replace(closed=closed, held="") for spot in spots)
    return spots
