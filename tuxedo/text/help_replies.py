"""What `help` says: every command in a line, or one at length."""

from collections.abc import Sequence

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.betting import spots_in_words
from tuxedo.kit import (
    Capital,
    Message,
    Move,
    Offer,
    Refusal,
    Shorthand,
    Spot,
    joined,
    listed,
    money,
    quoted,
    sentences,
)
from tuxedo.kit.cents import DOLLAR
from tuxedo.text.plain import bets, house, offers, words
from tuxedo.text.plain.offers import placeholder

Command = tuple[str, str]
"""How it is typed, and what it does."""
Rows = Sequence[Sequence[Command]]
"""The commands of a row share a line on the screen."""

_ODDS = ("odds", "what each bet is worth"), ("count", "the unseen cards")
_DEMO_WORDS = joined([Shorthand("ROUNDS [peekaboo]", "rounds, then perhaps peekaboo")])
_PARDON = ("pardon", "the last reply once more")
_SPOKEN = (
    Message("spoken on{}off", Shorthand("|", " or ")),
    "use words that can be read aloud, now and in future",
)
_HELP = (
    Message("help{}", Shorthand(" [COMMAND]", ", then perhaps command")),
    "list these commands, or explain one",
)
ON_THE_FLOOR: Rows = (
    [("again (or rebet)", "repeat the bets that last won or lost")],
    [
        ("double", "double the bets"),
        ("undo", "undo the last change of bets"),
        ("clear", "take every bet back"),
    ],
    [("demo " + _DEMO_WORDS, "let the computer play")],
    [("forward", "where others play too, sit out until you are needed")],
    _ODDS,
    [("look", "this table as it stands"), ("rules", "how it is played")],
    [("pot", "your money and your bets"), ("ledger", "how the pot has fared")],
    [("buy " + placeholder("amount"), "buy $1 to $30,000 of play money")],
    [("table " + placeholder("name"), "go to another table"), ("tables", "list the tables")],
    [_PARDON],
    [_SPOKEN],
    [_HELP, ("quit", "leave")],
)
FROM_THE_LOBBY: Rows = (
    [("lobby", "leave the table, and see the games"), ("cup", "take on five rivals in a row")],
    [("evening", "play the season's next evening, or name one"), ("tonight", "play today's")],
)
TO_THE_LOBBY: Rows = ([("lobby", "go to the games, and leave this waiting")],)
_AWAY_FROM_THE_POT: Rows = (
    [("again", "repeat the last bet")],
    [("double", "double the bet"), ("undo", "undo the last change of bet"), ("clear", "take the bet back")],
    _ODDS,
    [("look", "how things stand"), ("rules", "how this table is played")],
    [
        ("pot", "your purse and your bet"),
        ("ledger", "how your pot has fared, which this play does not touch"),
    ],
    [("review", "luck and skill, once it is over"), ("retry N", "try choice N of the review again")],
)
_LAST_ROWS: Rows = [_PARDON], [_SPOKEN], [_HELP, ("quit", "leave, to go on later")]
IN_AN_EVENING: Rows = (
    *_AWAY_FROM_THE_POT,
    [("hint", "the best move and why, after which this attempt earns no stars")],
    [("review last", "your last review again, with any result to copy")],
    [("resign", "give this attempt up")],
    *_LAST_ROWS,
)
IN_THE_CUP: Rows = (
    *_AWAY_FROM_THE_POT,
    [("hint", "the best move and why, after which wins in this Cup do not count")],
    [("cup", "the draw"), ("record", "how your Cups have gone")],
    [("next " + placeholder("code"), "the next match; or after the last a new Cup, by a code or a grade")],
    [("resign", "give the Cup up")],
    *_LAST_ROWS,
)
IN_A_ROOM: Rows = (
    *ON_THE_FLOOR[:2],
    _ODDS,
    [("look", "the table and everybody's bets"), ("rules", "how it is played")],
    [("pot", "your money and your bets"), ("players", "who is here, and how they stand")],
    [("links", "the link that brings you back to this seat")],
    *_LAST_ROWS,
)
FOR_A_ROOMS_HOST: Rows = (
    [("start", "begin a tournament"), ("deal", "deal now, without waiting")],
    [("clock " + placeholder("seconds"), "limit the time for betting; or: clock off")],
    [("rounds " + placeholder("number"), "play a tournament, with fresh purses; or: rounds off")],
    [("regulars on", "fill a tournament's empty seats; or: regulars off")],
    [("table " + placeholder("name"), "take everybody to another table"), ("tables", "list them")],
    [(joined(["topup", placeholder("name"), placeholder("amount")], " "), "give a guest more money")],
    [("kick " + placeholder("name"), "put a guest out of the room")],
    [("lock", "let nobody new in"), ("unlock", "let them in again")],
    [("look", "the table"), ("players", "who is here"), ("results", "the standings")],
    [("links", "the links for guests and for a shared screen")],
    [("close", "end the room for everybody")],
    [_PARDON],
    [_HELP, ("quit", "leave the room running")],
)
NOTES: Rows = ([("story", "what has happened so far"), ("secrets", "what only you may know")],)
FOR_A_LEADER: Rows = (
    [
        (
            joined([placeholder("name"), "bets 2 on king"], " "),
            "bet or move for one who has no phone or is away",
        )
    ],
    *NOTES,
    FOR_A_ROOMS_HOST[1][:1],
    *FOR_A_ROOMS_HOST[6:],
)
IN_A_CLASS: Rows = (
    *_AWAY_FROM_THE_POT[:4],
    [("pot", "your purse and your bet")],
    _AWAY_FROM_THE_POT[-1],
    [("hint", "the best move and why, if the host allows it, at the price of your stars")],
    [("new", "once you have finished, play again for practice")],
    [("links", "the link that brings you back to your attempt")],
    *_LAST_ROWS,
)
FOR_A_TEACHER: Rows = (
    [("start", "let everybody begin"), ("next", "go on to the next evening")],
    [("look", "how the class is getting on"), ("players", "how each guest is")],
    [("lesson", "show the lesson now, without waiting"), ("progress", "go back to the progress")],
    [("hints on", "allow hints; or: hints off")],
    [("names on", "show names on the shared screen; or: names off")],
    [("results", "each guest's first attempt"), ("choices", "every choice in them")],
    *FOR_A_ROOMS_HOST[6:8],
    *FOR_A_ROOMS_HOST[9:-1],
    [("quit", "leave the room running")],
)


def in_lines(rows: Rows, spoken: bool) -> list[str]:
    if spoken:
        return [sentences(joined(command, ": ")) for row in rows for command in row]
    columns = (zip(*row, strict=True) for row in rows)
    return [f"{', '.join(usages):24} {'; '.join(meanings)}" for usages, meanings in columns]


def moves(snapshot: Snapshot) -> Rows:
    commands, options = list[Command](), snapshot.options
    if spots := [spot for spot in options.spots if not spot.closed]:
        word, spot = snapshot.game.reversal.word, placeholder("spot")
        reverse = Shorthand(f" [{word}]", f", then perhaps {word}") if any(it.copper for it in spots) else ""
        commands += [
            (Message("bet {} {}{}", spot, placeholder("amount"), reverse), "on " + spots_in_words(spots))
        ]
        commands += [(Message("remove {}, remove all", spot), "take bets back")]
    commands += map(_offered, options.offers)
    again = ", repeating the last bet if none is down" if options.offers[0].needs_bet else ""
    if not options.offers[0].deliberate:
        commands += [("an empty line", f"{options.offers[0].verb}{again}")]
    return [[command] for command in commands]


def topic(text: str, snapshot: Snapshot | None, rows: Rows, dollars: int, spoken: bool) -> list[str]:
    """One command, by any of the words for it."""
    said = words.of(text)
    gist = " ".join(words.gist(said))
    if snapshot:
        offered = {offer.verb: offer for offer in snapshot.options.offers}
        if offer := offered.get(gist) or offered.get(offers.made(text, snapshot).partition(" ")[0]):
            return _on_an_offer(offer, snapshot, spoken)
    reversing = snapshot and gist == snapshot.game.reversal.word
    if reversing or gist in (*bets.VERBS, "bets", "betting", "place bet", "make bet"):
        return _on_betting(snapshot, dollars)
    if gist in ("remove", "cancel", "take back", "take bet back"):
        return ["remove SPOT takes one bet back, and remove all takes them all. Also: cancel, or take back."]
    by_verb = {usage.split()[0]: (usage, meaning) for row in rows for usage, meaning in row}
    by_verb |= {"rebet": by_verb["again"], "exit": by_verb["quit"]}
    if (verb := house.command(said, list(by_verb))) not in by_verb:
        raise Refusal(
            f"There is no command {quoted(text)} here: help lists them, and rules explains the game."
        )
    return [*in_lines([[by_verb[verb]]], spoken), *_also(house.OTHER_WORDS.get(verb, ()))]


def _on_an_offer(offer: Offer, snapshot: Snapshot, spoken: bool) -> list[str]:
    lines = in_lines([[_offered(offer)]], spoken)
    for blank in offer.blanks:
        told = ["It is " + listed(blank.choices) if blank.choices else "", blank.hint]
        lines += [sentences(Capital(blank.name), *told)] if any(told) else []
    return [*lines, *filter(None, [offer.terms]), *_also(offers.other_words(offer, snapshot))]


def _on_betting(snapshot: Snapshot | None, dollars: int) -> list[str]:
    if snapshot is None:
        return ["A bet names a spot and an amount. Choose a table, and help bet then lists its spots."]
    options = snapshot.options
    spots = [spot for spot in options.spots if not spot.closed]
    if not spots:
        return [options.spots[0].closed if options.spots else "This table takes no bets."]
    name, reversal, by_limit = spots[0].name, snapshot.game.reversal, dict[int, list[Spot]]()
    for spot in spots:
        by_limit.setdefault(spot.limit, []).append(spot)
    ways = [Move.bet(name, dollars).line, f"bet {dollars} on " + name, f"{dollars} on " + name]
    ways += [] if spots[1:] else [f"bet {dollars}"]
    lines: list[str] = [Message("Name a spot and an amount: {}.", listed(ways))]
    lines += [
        Message("Up to {} may go on {}.", money(limit - limit % DOLLAR, options.unit), spots_in_words(alike))
        for limit, alike in by_limit.items()
    ]
    if number := next((spot.name for spot in spots if spot.name.isdecimal()), None):
        staked = money(dollars * DOLLAR, options.unit)
        lines.append(
            f"With two numbers, the spot comes first: bet {number} {dollars} is {staked} on {number}."
        )
    if against := next((spot.name for spot in spots if spot.copper), None):
        ways = [joined(["bet", against, dollars, reversal.word], " "), f"{dollars} against " + against]
        lines.append(Message("A {} bet goes against its spot: {}.", reversal.adjective, listed(ways)))
    groups = {spot.group for spot in spots}
    if spots[1:] and len(groups) == 1 and "" not in groups:
        lines.append("One bet is down at a time, so a bet on another spot takes its place.")
    elif spots[1:] and not spots[0].group:
        both = listed([f"{dollars} on " + spot.name for spot in spots[:2]], "and")
        lines.append(Message("Several may be made at once: {}.", both))
    lines.append("A second bet on a spot adds to the first, and undo takes it back.")
    return [*lines, *filter(None, [options.locked])]


def _also(phrases: Sequence[str]) -> list[str]:
    return [f"You may also say: {listed(phrases)}."] if phrases else []


def _offered(offer: Offer) -> Command:
    usage = joined([offer.verb, *(placeholder(blank.name) for blank in offer.blanks)], " ")
    return usage, offer.closed or ("as in: " + offers.example(offer) if offer.blanks else offer.label.lower())
