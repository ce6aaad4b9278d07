"""Runs a shared table: it takes the guests' moves, deals when they are ready, and counts the rounds."""

from tuxedo.client.announcements import stakes_in_words
from tuxedo.engine.catalog import Listing
from tuxedo.engine.host import LONGEST_ROUND, HostAndSteps, Step, TableHost
from tuxedo.engine.table_state import deals
from tuxedo.kit import (
    POT,
    Capital,
    Chance,
    HouseRules,
    Message,
    Move,
    Refusal,
    Who,
    Whose,
    listed,
    money,
    sentences,
)
from tuxedo.kit.events import Finished, Lifted, Published, Said, Settled, Undone
from tuxedo.rooms import dealing, regulars, seating, secrecy, undoing
from tuxedo.rooms.policy import READY, SIT_OUT, WAIT, NoCashier, RoomPolicy, waits
from tuxedo.rooms.shared_table import Account, SharedTable, free_colour, new_host
from tuxedo.rooms.tournament import Tournament


def play(table: SharedTable, sent: Move) -> None:
    """Make one guest's move. `settle` then deals, if that has made everybody ready."""
    player = sent.actor
    for move in table.host_for(player).meant_by(sent):
        own = table.host_for(player)
        options = own.options(player)
        offer = next((it for it in options.offers if it.verb == move.verb), None)
        if player != POT and offer and _is_the_rooms(table, move):
            if offer.closed or move.text:
                raise Refusal(offer.closed or f"'{move.verb}' takes nothing after it.")
            _answer(table, player, move.verb)
        elif player not in table.host.people:
            raise Refusal(options.locked)
        else:
            _make(table, own, move, quiet=bool(offer and offer.quiet))


def settle(table: SharedTable) -> None:
    """Do all that waits on nobody who is here."""
    for _ in range(LONGEST_ROUND):
        table.reseat()
        if not _move_on(table):
            return


def hurry(table: SharedTable) -> None:
    """Stop waiting for whoever is being waited for: the one whose turn it is, or else everybody."""
    if table.phase not in ("open", "playing"):
        raise Refusal("No game is being played. Type start to begin one.")
    if (turn := table.host.table.options.turn) is not None:
        book(table, dealing.as_the_demo(table.host, turn))
    elif (bettor := table.to_bet) is not None:
        _mark_ready(table, bettor)
    else:
        _deal(table)
    settle(table)


def deal_now(table: SharedTable) -> None:
    """Deal without waiting for those who have yet to bet."""
    stamp = table.stamp
    hurry(table)
    while table.stamp == stamp and table.to_bet is not None:
        hurry(table)


def start(table: SharedTable) -> None:
    """Begin a tournament's game."""
    assert table.tournament
    guests = sorted(table.queue, key=lambda name: name not in table.present)
    if not guests:
        raise Refusal("Nobody has joined yet, so there is nobody to play.")
    now = table.host.table
    tournament = table.tournament.started(guests, now.game.seats, bool(now.position.purses))
    begin_afresh(table, tournament)
    how = "Bets are secret until the cards come" if tournament.secret else "Bets are made in turn"
    rounds = f"{tournament.rounds} round{'s' * (tournament.rounds != 1)}"
    table.say("The tournament begins", f"The most money after {rounds} wins. {how}.")
    settle(table)


def begin_afresh(table: SharedTable, tournament: Tournament | None) -> None:
    """Give every player the purse that they began with, for a tournament or for open play."""
    now = table.host.table
    if table.played or table.host.people:
        lay(table, Listing(now.game, now.view.table), now.view.rules)
    accounts = {name: Account(it.colour) for name, it in table.accounts.items() if name in table.queue}
    for title in tournament.entrants if tournament else ():
        accounts[title] = accounts.get(title) or Account(free_colour(accounts))
    table.game += bool(table.played)
    table.tournament, table.accounts, table.played = tournament, accounts, 0
    table.host = table.host._replace(wallets=dict.fromkeys(accounts, table.purse))
    _next_stamp(table)


def lay(table: SharedTable, listing: Listing, rules: HouseRules) -> None:
    """Go to a fresh table. Everybody takes their money along, with any bets that were down."""
    wallets = {name: table.holding(name) for name in table.accounts}
    key = f"{table.host.table.key}/{table.stamp}"
    table.host = new_host(listing, rules, key)._replace(wallets=wallets)
    _next_stamp(table)


def book(table: SharedTable, played: HostAndSteps) -> None:
    """Take up what a host has done, and count any round that it finished."""
    was_secret, before = table.is_secret, table.host
    host, steps = played
    table.host = host._replace(policy=before.policy)
    table.steps += tuple(secrecy.as_told(steps) if was_secret else steps)
    for step in steps:
        _count(table, step)
        if deals(step.events):
            _next_stamp(table, Finished in map(type, step.events))
        # Whoever has had a bet handed back must look again.
        table.ready -= {it.stake.purse for it in step.events if type(it) is Lifted}


def _is_the_rooms(table: SharedTable, move: Move) -> bool:
    """A game may have a `pass` or a `wait` of its own, such as passing the shoe."""
    own = [it.verb for it in table.host.options(move.actor).offers if not waits(it)]
    return move.verb in RoomPolicy.verbs and (move.verb not in own or table.phase == "podium")


def _answer(table: SharedTable, player: str, verb: str) -> None:
    if verb == WAIT:
        table.ready -= {player}
        return
    if verb == SIT_OUT and table.host.table.staked(player):
        _make(table, table.host_for(player), Move("remove", "all").by(player))
    elif verb == READY and player in table.host.people:
        book(table, dealing.made_ready(table.host._replace(policy=NoCashier()), player))
    _mark_ready(table, player)


def _mark_ready(table: SharedTable, player: str) -> None:
    if table.to_bet == player:
        stakes = [stake for stake in table.host.table.position.stakes if stake.purse == player]
        bets = stakes_in_words(stakes, table.host.options(player))
        words = Message("{} {}", Who(player, "have"), bets) if stakes else Who(player, "sit out")
        table.say(Message("{}", Capital(words)), besides=player)
    if table.is_led and _waited_for(table) - table.ready == {player}:
        table.tell(secrecy.only_for(POT, Said("Everybody is ready", "")))
    table.ready |= {player}


def _make(table: SharedTable, own: TableHost, move: Move, quiet: bool = False) -> None:
    after, steps = own.play(move)
    pages = [event for event in steps[0].events if type(event) is Published]
    undoes = Undone in map(type, steps[0].events)
    if (pages or undoes) and move.actor != POT:
        raise Refusal("Only the host can undo a move or save a page.")
    if undoes:
        undoing.undo(table)
        _next_stamp(table)
        return
    if not quiet:
        table.ready -= {move.actor}
    if after.table.position != own.table.position:
        undoing.note(table, steps[0])
    book(table, (after, steps))
    for page in pages:
        table.tell(secrecy.only_for(POT, table.desk.export(page, after.table)))


def _move_on(table: SharedTable) -> bool:
    """Take one step that waits on nobody, and say whether there was one."""
    waited_for, turn = _waited_for(table), table.host.table.options.turn
    all_ready = bool(waited_for) and waited_for <= table.ready
    if table.phase == "podium" and all_ready:
        start(table)
    if table.phase not in ("open", "playing"):
        return False
    if table.is_led:
        if played := dealing.answered_for_one_away(table.host, table.present):
            book(table, played)
        return bool(played)
    if turn is not None:
        if is_away := turn not in table.present and bool(table.present):
            book(table, dealing.as_the_demo(table.host, turn))
        return is_away
    if (bettor := table.to_bet) is not None:
        if bettor in waited_for or not waited_for:
            return False
        if bettor in regulars.HABITS:
            best = max([0, *(table.holding(name) for name in table.host.people if name != bettor)])
            chance = Chance(f"{table.host.table.key}/{bettor}/{table.stamp}")
            book(table, regulars.bet(table.host, bettor, best, chance))
        _mark_ready(table, bettor)
        return True
    if all_ready:
        _deal(table)
    return all_ready


def _deal(table: SharedTable) -> None:
    stamp = table.stamp
    if table.is_secret:
        table.tell(*secrecy.bets_revealed(table.host))
    if played := dealing.dealt(table.host, table.ready):
        undoing.note(table, played[1][0])
        book(table, played)
    elif table.is_led:
        raise Refusal(sentences("There is nothing to deal just now", table.host.options(POT).locked))
    else:
        table.say("Nobody has bet", "No cards are dealt.")
    if table.stamp == stamp:
        _next_stamp(table, ends_round=not played and bool(table.tournament))


def _next_stamp(table: SharedTable, ends_round: bool = False) -> None:
    table.stamp, table.ready = table.stamp + 1, frozenset()
    table.played += ends_round
    if not ends_round:
        return
    if table.tournament and table.played >= table.tournament.rounds:
        _finish(table, table.tournament)
    elif not table.tournament and not table.played % seating.ROUNDS_IN_A_SEAT:
        _change_a_seat(table)


def _finish(table: SharedTable, tournament: Tournament) -> None:
    table.tournament = tournament._replace(phase="podium")
    best = max(map(table.holding, tournament.entrants), default=0)
    winners = [name for name in tournament.entrants if table.holding(name) == best]
    if winners[1:]:
        who = listed([Who(name) for name in winners], "and")
        table.say("The tournament is a tie", Message("{} finish with {}.", Capital(who), money(best)))
    elif winners:
        headline = Message("{} the tournament", Capital(Who(winners[0], "win")))
        table.say(headline, Message("{} with {}.", Capital(Who(winners[0], "finish")), money(best)))


def _change_a_seat(table: SharedTable) -> None:
    here = [name for name in table.queue if name in table.present and name not in table.host.people]
    waiting = [name for name in here if seating.can_bet(table.host, name)]
    table.host, leaver = seating.rotated(table.host, waiting)
    if leaver is not None:
        table.queue = (*(name for name in table.queue if name != leaver), leaver)
        table.say(Message("{} {} seat", Capital(Who(waiting[0], "take")), Whose(leaver)))


def _count(table: SharedTable, step: Step) -> None:
    gains: dict[str, int] = {}
    for event in step.events:
        if type(event) is Settled and event.stake.purse in table.accounts:
            gains[event.stake.purse] = gains.get(event.stake.purse, 0) + event.gain
    if gains:
        table.accounts = {
            name: Account(it.colour, it.net + gains[name], it.rounds + 1) if name in gains else it
            for name, it in table.accounts.items()
        }


def _waited_for(table: SharedTable) -> set[str]:
    """Those who must be ready before the cards come. One with no money counts only if nobody has any."""
    here = table.present if table.phase == "podium" else table.present & set(table.host.people)
    return {name for name in here if table.phase == "podium" or seating.can_bet(table.host, name)} or {*here}
