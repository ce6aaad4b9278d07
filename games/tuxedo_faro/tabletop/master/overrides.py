"""Overruling the table: checks fined, given or moved, and characters seated or unseated in mid-game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tuxedo.kit import RANKS, Blank, Message, Move, Offer, Refusal, Who, parse_amount
from tuxedo_faro.tabletop import descriptions, play, results, seating, wagers
from tuxedo_faro.tabletop.state import (
    SEATS,
    SKILLS,
    Character,
    TabletopDealer,
    TabletopView,
    holding,
    stakes_of,
)
from tuxedo_faro.tabletop.updates import add_to_story, announce, change, change_character
from tuxedo_faro.tabletop.words import AMOUNTS, CHECK, UNIT, does, in_checks

ALL = "all"
_NUMBER = rf"(?i:([-+$]?[0-9][0-9,.]*|{ALL}))"


def offers(view: TabletopView) -> list[Offer]:
    state = view.state
    everyone = sorted(state.characters, key=lambda one: one != state.current)
    solvent = [one for one in everyone if holding(view, one.name) >= CHECK]
    amount = Blank("checks", "1", (*AMOUNTS, ALL), required=True)
    gift = amount._replace(choices=AMOUNTS), *seating.name_blank(everyone)
    made = [Offer("give", "Give checks", blanks=gift)]
    if solvent:
        made.insert(0, Offer("fine", "Fine", blanks=(amount, *seating.name_blank(solvent))))
    if solvent and len(everyone) > 1:
        (giver,), (taker,) = map(seating.name_blank, (solvent, sorted(everyone, key=solvent[0].__eq__)))
        blanks = amount, giver._replace(name="from"), taker._replace(name="to")
        made.append(Offer("transfer", "Move checks", blanks=blanks))
    if len(everyone) < SEATS:
        made.append(seating.offer(view)._replace(key=""))
    return made + skill_offers(view) + unseat_offers(everyone) * (len(everyone) > 1)


def skill_offers(view: TabletopView) -> list[Offer]:
    """A person sits down with a d4, and cannot be seated afresh as the game master's own characters can."""
    if not (view.state.has_people and view.state.characters):
        return []
    blanks = Blank("skill", "d8", SKILLS, required=True), *seating.name_blank(view.state.characters)
    return [Offer("skill", "Change a skill", blanks=blanks)]


def unseat_offers(characters: Sequence[Character], key: str = "") -> list[Offer]:
    free = [one for one in characters if not one.has_player]
    return [Offer("unseat", "Remove character", key, blanks=seating.name_blank(free))] if free else []


def fine(dealer: TabletopDealer, move: Move) -> None:
    amount, text = _amount_and_rest(move, "fine 2 Gambler")
    name = _named(dealer, text).name
    cents = _take(dealer, name, amount)
    change(dealer, tally=dealer.state.tally + cents)
    announce(dealer, "A fine", does(name, "pay the house {}.", in_checks(cents)))


def give(dealer: TabletopDealer, move: Move) -> None:
    amount, text = _amount_and_rest(move, "give 2 Gambler")
    name, cents = _named(dealer, text).name, _cents(amount)
    dealer.fund(name, dealer.purses[name] + cents)
    announce(dealer, "A gift", Message("The house gives {} {}.", Who(name), in_checks(cents)))


def transfer(dealer: TabletopDealer, move: Move) -> None:
    amount, text = _amount_and_rest(move, "transfer 2 Gambler to Drifter")
    giver, taker = _two_named(dealer, text)
    cents = _take(dealer, giver.name, amount)
    dealer.fund(taker.name, dealer.purses[taker.name] + cents)
    told = does(giver.name, "hand {} {}.", Who(taker.name), in_checks(cents))
    announce(dealer, "Checks change hands", told)


def seat(dealer: TabletopDealer, move: Move) -> None:
    _welcome(dealer, seating.seat(dealer, *seating.read(dealer, move)))


def set_skill(dealer: TabletopDealer, move: Move) -> None:
    """What the new skill does not allow is given up: moves that were earned, and bets that are down."""
    skill, text = seating.read_skill(move.text)
    character = replace(seating.find(dealer.state.characters, text), skill=skill)
    name = character.name
    change_character(dealer, name, skill=skill)
    if not character.may_cheat:
        change_character(dealer, name, ready=False, spare=0, readings=0)
    if character.single_ranks_only:
        for stake in stakes_of(dealer, name):
            if stake.spot not in RANKS:
                dealer.lift(stake)
        if any(wager.spot not in RANKS for wager in dealer.state.wagers_of(name)):
            wagers.withdraw(dealer, Move("withdraw", name))
    told = does(name, "have {}.", character.gambling)
    dealer.say("A change of skill", told)
    if dealer.state.phase != "seating":
        add_to_story(dealer, f"A change of skill. {told}")


def admit(dealer: TabletopDealer, name: str) -> None:
    """Make a person the player of the character of that name, who is seated now if need be."""
    if name not in dealer.purses:
        _welcome(dealer, seating.seat(dealer, name, skill="d4"))
    dealer.players += (name,)
    change_character(dealer, name, has_player=True)
    play.recount(dealer)


def dismiss(dealer: TabletopDealer, name: str) -> None:
    """The person goes, and their character stays for the game master to play."""
    dealer.players = tuple(player for player in dealer.players if player != name)
    change_character(dealer, name, has_player=False)
    change(dealer, readers=tuple(reader for reader in dealer.state.readers if reader != name))
    play.recount(dealer)


def _welcome(dealer: TabletopDealer, character: Character) -> None:
    if dealer.state.phase != "seating":
        checks = in_checks(dealer.purses[character.name])
        announce(dealer, "A new face", f"{descriptions.name_and_skill(character)} sits down with {checks}.")
        play.recount(dealer)


def unseat(dealer: TabletopDealer, move: Move) -> None:
    """In a game this frees the seat, so the character's result goes into the story."""
    state = dealer.state
    character = _named(dealer, move.text)
    name = character.name
    if character.has_player:
        raise Refusal(f"{name} has a player, and so keeps the seat. To take them out of a game, use 'leave'.")
    if state.phase != "seating":
        play.stand_up(dealer, name, "left")
        *_, outcome, also = results.sheet(character, dealer.purses[name], dealer.rules, state.house)
        result = " ".join(f"{line}." for line in (outcome, *also))
        announce(dealer, "A seat is free", f"{name} goes with {in_checks(dealer.purses[name])}. {result}")
    seating.unseat(dealer, name)
    play.recount(dealer)


def _amount_and_rest(move: Move, example: str) -> tuple[str, str]:
    """The amount may come before the names or after them."""
    text = move.text.strip()
    if first := re.fullmatch(rf"{_NUMBER}(?:\s+(.*))?", text):
        return first[1], first[2] or ""
    if last := re.fullmatch(rf"(.*)\s+{_NUMBER}", text):
        return last[2], last[1]
    raise Refusal(f"Say how many checks, and whose, as in: {example}.")


def _cents(amount: str) -> int:
    return parse_amount(amount, results.MOST_BROUGHT * CHECK, "The amount", UNIT)


def _named(dealer: TabletopDealer, text: str) -> Character:
    return seating.find(dealer.state.characters, text) if text.strip() else dealer.state.current


def _two_named(dealer: TabletopDealer, text: str) -> tuple[Character, Character]:
    """Names hold spaces, so each gap is tried as the one between them, and whole names are preferred."""
    characters, pairs = dealer.state.characters, []
    for gap in (*re.finditer(r"(?i)\s+to\s+", text), *re.finditer(r"\s+", text)):
        halves = text[: gap.start()], text[gap.end() :]
        with suppress(Refusal):
            giver, taker = (seating.find(characters, half) for half in halves)
            if giver != taker:
                pairs.append(((giver.name, taker.name) != halves, giver, taker))
    if not pairs:
        names = ", ".join(one.name for one in characters)
        raise Refusal(f"Name who gives and then who gets, two of: {names}.")
    return min(pairs, key=lambda pair: pair[0])[1:]


def _take(dealer: TabletopDealer, name: str, amount: str) -> int:
    """From the hand, and if that is not enough, after handing back the character's bets."""
    held = holding(dealer, name)
    cents = held if amount.lower() == ALL else _cents(amount)
    if not 0 < cents <= held:
        raise Refusal(f"{name} has only {in_checks(held)}.")
    for stake in stakes_of(dealer, name):
        if dealer.purses[name] < cents:
            dealer.lift(stake)
    dealer.fund(name, dealer.purses[name] - cents)
    return cents
