"""What is open in each phase, to the game master and to each person who plays a character."""

from tuxedo.kit import POT, RANKS, Offer, Options, Spot
from tuxedo_faro import layout, rules, table
from tuxedo_faro.tabletop import card_skills, cheating, crooked_dealer, deck, dice, play, seating, wagers
from tuxedo_faro.tabletop.descriptions import cheat_prompt, shows_tabs, why_stopped
from tuxedo_faro.tabletop.master import groups, overrides, terms
from tuxedo_faro.tabletop.state import SEATS, Character, TabletopView
from tuxedo_faro.tabletop.words import CHECK, UNIT, does

_END = Offer("end", "End the game")
_UNDO = Offer("undo", "Undo", "U")
_PAGE = Offer("page", "Save as a page")
_SEAT_THEM_FIRST = "Seat the characters and begin the game first."
_WAIT = "Under the joker rule, the chance to cheat comes when a bet loses while a joker is out."
_BY_JOKER_ONLY = Offer("cheat", "Cheat", "X", _WAIT), Offer("joker", "Use the joker", closed=_WAIT)
_CHARACTERS_VERBS = {"call", "cheat", "joker", "snow", "inspect", "snake", "read", "pass", "move", "copper"}
_FOR_A_CHARACTER = (
    "bet",
    "remove",
    "snatch",
    "stake",
    "fate",
    "withdraw",
    "leave",
    *sorted(_CHARACTERS_VERBS),
)


def options(view: TabletopView) -> Options:
    phase = view.state.phase
    by_phase = {
        "seating": _seating,
        "betting": _betting,
        "seen": _seen,
        "stopped": _stopped,
        "results": _results,
    }
    opened = by_phase[phase](view)
    opened = opened._replace(unit=UNIT, rules_fixed=phase != "seating", blind=_why_no_tabs(view))
    return _for_game_master(view, opened) if view.viewer == POT else _for_person(view, opened)


def _for_game_master(view: TabletopView, opened: Options) -> Options:
    state = view.state
    if state.in_room:
        grouped = (it._replace(group=groups.group_of(it.verb, state.phase)) for it in opened.offers)
        opened = opened._replace(offers=tuple(grouped))
    if not state.characters:
        return opened
    if not state.has_character(POT):
        offers = tuple(offer for offer in opened.offers if offer.verb not in _CHARACTERS_VERBS)
        how = f" To bet for one, say: {state.current.name} bets 2 on king." * state.in_room
        opened = opened._replace(
            offers=offers, locked=opened.locked or f"The players make their own bets.{how}"
        )
    return opened._replace(purse=state.current.name, for_purse=_FOR_A_CHARACTER)


def _for_person(view: TabletopView, opened: Options) -> Options:
    if view.state.has_character(view.viewer):
        offers = [offer for offer in opened.offers if offer.verb in (*_CHARACTERS_VERBS, "snatch")]
    else:
        offers, opened = [], opened._replace(locked=opened.locked or "You have no character in this game.")
    if not (offers and view.state.phase == "seen"):
        offers.insert(0, Offer("ready", "Ready", closed=opened.locked))
    return opened._replace(offers=tuple(offers))


def _why_no_tabs(view: TabletopView) -> str:
    if shows_tabs(view):
        return ""
    if view.state.phase in ("betting", "seen"):
        by = "on the turn of" if view.viewer == POT else "by"
        return f"Tabs are kept only {by} a character with Gambling d6 or better."
    return "Tabs are kept only while play is going on."


def _seating(view: TabletopView) -> Options:
    characters = view.state.characters
    offers = [Offer("begin", "Begin", aliases=("start",))] if characters else []
    if len(characters) < SEATS:
        offers.append(seating.offer(view))
    offers += [*overrides.skill_offers(view), *overrides.unseat_offers(characters, "U")]
    offers += [*terms.offers(view), _UNDO._replace(key="")]
    prompt = "" if characters else "Seat one to six characters"
    if view.state.in_room:
        waiting = "Begin when everybody is in" if view.viewer == POT else "The game has not begun"
        prompt = waiting if characters else "Up to six guests may join"
    locked = _SEAT_THEM_FIRST if view.viewer == POT else "The game has not begun."
    return Options(layout.spots_after(view.rules), tuple(offers), prompt, locked)


def _betting(view: TabletopView) -> Options:
    honest, state = table.options(view), view.state
    character, (deal, call) = state.acting(view.viewer), honest.offers
    first_turn = not rules.turns_dealt(view.seen)
    offers = [deal]
    if state.next_in_turn:
        offers.append(Offer("next", "Next character", "N"))
    if not call.closed:
        pick, amount = call.blanks
        amount = amount._replace(default=str(terms.least(view, character.name) // CHECK))
        offers.append(call._replace(closed=_why_no_call(view, character), blanks=(pick, amount)))
    if snatchers := play.snatchers(view, view.viewer):
        offers.append(Offer("snatch", "Snatch sleeper", "G", blanks=seating.name_blank(snatchers)))
    offers += _BY_JOKER_ONLY if view.rules.jokers else [cheating.attempt_offer(view)]
    if first_turn:
        unskilled = does(character.name, "need Gambling d6 to have them snowed out.")
        offers.append(Offer("snow", "Snow out", "S", "" if character.keeps_tabs else unskilled))
        offers.append(crooked_dealer.pack_offer(view))
    offers += [*card_skills.offers(view), *wagers.offers(view), crooked_dealer.screen_offer(view)]
    offers.append(Offer("rig", "Roll for the dealer", blanks=dice.blanks("roll", "against")))
    if others := play.who_can_take_the_turn(state):
        offers.append(Offer("turn", "Hand the turn to", blanks=seating.name_blank(others)))
    spots = _spots_for(character, honest.spots)
    offers += [*_leave(view), _END, *_game_master(view), _PAGE]
    return honest._replace(spots=terms.within_limits(view, spots), offers=tuple(offers))


def _seen(view: TabletopView) -> Options:
    # The bets still lie on the layout as it was before the turn, with the call if that was open.
    spots = table.options(view._replace(seen=deck.last_turn(view)[0])).spots
    answers = cheating.offers_once_seen(view) if cheating.must_answer(view) else ()
    offers = *answers, *[_pay(view, alone=not answers)] * view.state.has_people, _UNDO
    return Options(spots, offers, cheat_prompt(view), locked="The turn is already seen.", mid_round=True)


def _pay(view: TabletopView, alone: bool) -> Offer:
    """A room's pause is the same whether or not anybody has a move. A joker is no secret, so has no limit."""
    state = view.state
    timer = state.house.pause if state.in_room and not view.rules.jokers else 0
    pay = Offer("pay", "Pay the turn", timer=timer, deliberate=True, confirmed=False, waits=True)
    return pay._replace(key="P", aliases=("pass",)) if alone else pay


def _stopped(view: TabletopView) -> Options:
    spots, prompt = table.options(view).spots, why_stopped(view.state)
    offers = Offer("resume", "Play on"), *_leave(view), _END, *_game_master(view), _PAGE
    return Options(spots, offers, prompt, locked="Play is stopped for the game master.")


def _results(view: TabletopView) -> Options:
    offers = [Offer("new", "New game", "N", deliberate=True)]
    if view.state.playing:
        offers.append(Offer("more", "Another deck", "M"))
    if not view.state.secrets.revealed:
        offers.append(Offer("reveal", "Reveal the secrets"))
    offers += [_PAGE._replace(key="P"), *_game_master(view)]
    spots = layout.spots(view.rules, view.counts())
    return Options(spots, tuple(offers), prompt="The game is over", locked="The game is over.")


def _game_master(view: TabletopView) -> list[Offer]:
    return [*overrides.offers(view), *terms.offers(view), _UNDO]


def _leave(view: TabletopView) -> tuple[Offer, ...]:
    present = view.state.present
    return (Offer("leave", "Character leaves", blanks=seating.name_blank(present)),) if present else ()


def _why_no_call(view: TabletopView, character: Character) -> str:
    short = "" if view.purses[character.name] >= CHECK else does(character.name, "have no check in hand.")
    return character.single_ranks_only or short


def _spots_for(character: Character, spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    if closed := character.single_ranks_only:
        return tuple(spot if spot.name in RANKS else spot._replace(closed=closed, held="") for spot in spots)
    return spots
