"""Lines that only a person would type: understood, or refused with a way on, and never guessed at."""

import random
import re

import pytest

from support import CATALOG, play, practice
from terminal import balances, tuxedo
from tuxedo.engine.faults import GameFault
from tuxedo.kit import DECK, Offer, Refusal, Stake
from tuxedo.text.commands import Commands

TABLES = [listing.table.id for listing in CATALOG.listings()]
LAST_THREE = " ".join(str(card) for card in DECK if str(card) not in ("5C", "9C", "KC"))
SCENES = {
    "on five": ("chemin-de-fer", "2S KS 3S 4S", "bet win 5", "deal"),
    "a pair": ("acey-ducey", "2S KS", "deal"),
    "a bet down": ("punto-banco", "", "bet banker 5"),
    "a round over": ("punto-banco", "", "bet banker 5", "deal"),
    "the last turn": ("faro", LAST_THREE, *["deal"] * 24),
    "tens dead": ("faro", "AS 10S 10H 10D 10C", "deal", "deal"),
    "a ticket": ("keno-lounge", "", "pick quick"),
    "seating": ("tabletop", "", "seat d8 Doc Jr."),
    "characters": ("tabletop", "", "seat d8 Doc", "seat d6 Kid", "begin"),
}
MEANINGS = [
    ("punto-banco", "bet banker 25", "bet 25 on banker|25 banker|Banker $25|put 25 on b|25 on the bank"),
    ("punto-banco", "bet banker 25", "I'd like to bet twenty-five dollars on the banker, please."),
    ("punto-banco", "bet banker 25", "please bet banker 25|bet banker 25.|back banker for 25$"),
    ("punto-banco", "bet player 105", "a hundred and five on player"),
    ("punto-banco", "bet tie 5; bet player 9; deal", "5 on tie and 9 on player, then deal"),
    ("punto-banco", "bet player 10; deal", "bet player 10 and then deal"),
    ("punto-banco", "table acey-ducey", "table acey-deucey|play acey deucey|go to table sixteen"),
    ("punto-banco", "table keno-lounge", "table lounge|go to the Keno lounge"),
    ("punto-banco", "buy 500", "buy 500 dollars|buy in for $500|buy five hundred chips"),
    ("punto-banco", "demo 3 peekaboo", "demo 3 rounds with peekaboo"),
    ("baccarat", "bet left 25", "bet 25 left|25 on the left hand"),
    ("baccarat", "bet cheval 25", "25 à cheval|25 on both"),
    ("chemin-de-fer", "bet lose 10", "10 to lose"),
    ("big-table", "bet player-pair 5", "5 on a player pair|player pair 5"),
    ("rouge-et-noir", "bet rouge 10", "bet red 10|10 on red|10$ on red"),
    ("faro", "bet 7 10", "10 on 7|$10 7|bet $10 7|7 for 10|ten on seven|10 on sevens"),
    ("faro", "bet 7 25", "bet 25 7|25 7"),
    ("faro", "bet K 10", "bet 10 K|K 10|10 on a king|10 on king to win"),
    ("faro", "bet K 10 copper", "copper king 10|10 against the king|10 on king to lose|10 on K coppered"),
    ("faro", "bet A 10; deal", "bet A 10 and deal"),
    ("saloon", "bet Q-K 10", "10 on queen-king|10 on king queen"),
    ("saloon", "bet 6-7-8 100", "100 on the pot|bet 100 in the pot|add 100 on the pot"),
    ("faro", "bet K 2", "2 on kings|$2 kings|two dollars kings|add 2 to the king|K 2"),
    ("faro", "bet K 25", "25 kings|king 25|I'd like 25 on the king"),
    ("big-table", "bet banker 7", "banker $7|7 on banker|banker for 7|bet 7 banker"),
    ("punto-banco", "bet player 5; bet banker 3", "bet player 5 and banker 3"),
    ("chemin-de-fer", "bet win 500", "win 500|500 to win|I'd like to bet 500 on win"),
    ("rouge-et-noir", "bet rouge 25", "rouge 25|25 red"),
    ("saloon", "bet low 10", "10 on low|10 against high"),
    ("banco", "bet hand 25", "bet 25|25 against the bank"),
    ("banco", "banco", "call banco|Banco!"),
    ("brace", "snow", "snow out|s"),
    ("keno", "pick quick", "quick pick|Quick-pick|quickpick|take a quick pick"),
    ("keno", "pick 1 2 3 4 5 6 7 21", "1 2 3 4 5 6 7 21|mark 1, 2, 3, 4, 5, 6, seven and twenty one"),
    ("a ticket", "pick quick 3 x5", "quick pick 3 x5"),
    ("a ticket", "draws 5", "5 draws|five draws"),
    ("a ticket", "deal", "draw|d"),
    ("on five", "hit", "h|hit me|Hit!|take a card|card, please"),
    ("on five", "stand", "s|stay|I'll stick|no card"),
    ("a pair", "bet between 10", "bet 10|$10|b 10|10 in between"),
    ("a pair", "pass", "p|no bet|skip"),
    ("a bet down", "deal", "d|deal me in|deal the cards"),
    ("a bet down", "remove banker", "take it back|cancel my bet|take banker off|remove my bet on the banker"),
    ("a bet down", "pot", "balance|what's my balance?|how much do I have"),
    ("a bet down", "help double", "what is double|how do I double?"),
    ("a round over", "again", "repeat|same again|play again"),
    ("the last turn", "call 5 K $10", "call five then king for 10|call the turn 5, K, ten dollars"),
    ("seating", "seat d6 The Five, please", "add character d6 The Five, please"),
    ("characters", "bet K 2", "2 checks on king"),
    ("characters", "deck stacked", "stacked deck|new deck stacked"),
]
REFUSALS = [
    ("punto-banco", "bet $1,000", "$1 to $500"),
    ("a pair", "bet $1,000", "$1 to $500"),
    ("punto-banco", "bet 25", "player, tie or banker"),
    ("punto-banco", "b 25", "player, tie or banker"),
    ("punto-banco", "banker", "how much"),
    ("punto-banco", "2.5 on tie", "whole dollars"),
    ("punto-banco", "25 on purple", "no spot 'purple'"),
    ("punto-banco", "25 on bankr", "Perhaps you meant: bet banker 25."),
    ("punto-banco", "bte 25 on banker", "Perhaps you meant: bet banker 25."),
    ("punto-banco", "bet banker ten", "Perhaps you meant: bet banker 10."),
    ("punto-banco", "25 on banker?", "That was a question"),
    ("punto-banco", "can i bet banker 25", "That was a question"),
    ("a bet down", "Can I deal", "That was a question"),
    ("a bet down", "ok, could i double", "That was a question"),
    ("a bet down", "make it 20", "say clear"),
    ("a bet down", "change my bet to 20", "say clear"),
    ("a bet down", "all in", "up to $500"),
    ("punto-banco", "don't bet 25 on banker", "not a move"),
    ("punto-banco", "25 on player or banker", "one amount and one spot"),
    ("punto-banco", "two fifty on tie", "one amount and one spot"),
    ("punto-banco", "25 against banker", "cannot be reversed"),
    ("punto-banco", "5 on tie and 501 on player", "$1 to $500"),
    ("punto-banco", "acey deucey", "Perhaps you meant: table acey-ducey."),
    ("a bet down", "dael", "Perhaps you meant: deal."),
    ("a bet down", "remove 2 from banker", "no spot"),
    ("a round over", "tell me again", "not a move"),
    ("baccarat", "10 on left and 10 on right", "Only one"),
    ("faro", "10 7", "bet 10 on 7 or bet 7 on 10"),
    ("faro", "bet 10 7 and deal", "bet 10 on 7 or bet 7 on 10"),
    ("faro", "bet 1 10", "which number is the amount"),
    ("faro", "bet 10", "a spot and an amount"),
    ("faro", "bet twenty five", "where it goes"),
    ("faro", "bet 10-J", "a spot and an amount"),
    ("faro", "back a 7", "how much goes on Seven"),
    ("tens dead", "bet 10 7", "Ten is dead"),
    ("saloon", "10 on a 2", "bet 10 on A-2 or bet 10 on 2"),
    ("saloon", "10 on king and queen", "how much"),
    ("the last turn", "call $5 9 K", "can only be called as"),
    ("the last turn", "call 5 on 9 K", "an amount"),
    ("the last turn", "call five nine", "an amount"),
    ("the last turn", "call king, five and nine", "an amount"),
    ("a pair", "10", "bet between 10 or table 10"),
    ("on five", "no", "not a move"),
    ("on five", "don't hit", "not a move"),
    ("on five", "hti", "Perhaps you meant: hit."),
    ("banco", "b", "banco or bet hand"),
    ("brace", "a", "how much goes on Ace"),
    ("big-table", "p", "how much goes on Player"),
    ("seating", "add character d8 a\tb", "no control characters"),
    ("keno", "bet 5", "takes no bets"),
    ("seating", "seat d8 Doc Jr.", "already at the table"),
    ("characters", "I want to leave", "leave or quit"),
    ("characters", "d", "deal or prepare"),
]
TWO_MEANINGS = [
    ("saloon", "bet 100 on 6-7-8", "buy 100", "add 100 to the pot|put 100 in the pot|pot 100"),
    ("punto-banco", "bet 100 on banker", "buy 100", "put 100 in the bank|bank 100|I'd like to bank 100"),
    ("a pair", "bet 100 on between", "buy 100", "add 100|I'd like 100|i want a hundred dollars, please"),
    ("faro", "bet 100 on 5", "buy 100", "100 in fives"),
    ("chemin-de-fer", "bet 500 on win", "odds", "i'd like to win 500|let me win 500 dollars|play to win 500"),
    ("chemin-de-fer", "bet 50 on lose", "odds", "I lose 50|I'll lose fifty"),
    ("faro", "bet 2 on K", "count", "two kings|2 kings"),
    ("faro", "bet 1 on K", "count", "one king"),
    ("faro", "bet 10 on K", "bet AMOUNT on 10", "king ten"),
    ("faro", "bet 7 on A", "bet AMOUNT on 7", "a 7"),
    ("faro", "bet 3 on 2", "odds", "3 to 2|three to two"),
    ("faro", "bet 10 on K", "bet 10 against K", "10 against coppered king"),
    ("saloon", "bet 7 on red", "bet AMOUNT on 7", "red seven|red 7"),
    ("big-table", "bet 7 on banker", "bet AMOUNT on seven", "banker 7|banker with seven|7 banker"),
    (
        "punto-banco",
        "bet 8 on player",
        "look",
        "player 8|player 8, banker 7|5 on tie and player 8, then deal",
    ),
    ("punto-banco", "bet 2 on player", "look", "two players|add 2 players"),
    ("baccarat", "bet 3 on left", "look", "3 left"),
    ("rouge-et-noir", "bet 31 on rouge", "look", "rouge 31|red thirty-one"),
    ("banco", "bet 20 on hand", "demo 20", "play 20 hands"),
    ("banco", "bet 10 on hand", "remove all", "back 10"),
]
FORMS = (
    "bet {n} on {s}",
    "{n} on the {s}",
    "${n} {s}",
    "put {n} dollars on {s}",
    "{s} for {n}",
    "bet {n} {s}",
)
SALAD = (
    "bet put on the a for and then against copper to lose deal hit me take back remove quick pick call "
    "king banker left red hand bank table go help buy 1 7 10 25 $5 501 2.5 ten twenty five , ? - $ ² İ à"
)


def at(scene):
    table, deal, *lines = SCENES.get(scene, (scene, ""))
    session = practice(table, deal)
    for line in lines:
        play(session, line)
    return session


def ready_to_bet(table):
    return at({"tabletop": "characters", "acey-ducey": "a pair"}.get(table, table))


def with_the_shoe():
    session = practice("banco")
    while "bank" not in [offer.verb for offer in session.host.table.open_offers()]:
        play(session, "pass")
    return session


@pytest.mark.parametrize(("scene", "commands", "lines"), MEANINGS)
def test_plain_words_do_just_what_the_command_does(scene, commands, lines):
    expected = at(scene)
    told = play(expected, *commands.split("; ")).splitlines()[-1]
    for line in lines.split("|"):
        session = at(scene)
        assert play(session, line).endswith(told), line
        assert session.books == expected.books, line


@pytest.mark.parametrize(("scene", "line", "cause"), REFUSALS)
def test_a_doubtful_line_is_refused_with_a_way_on_and_changes_nothing(scene, line, cause):
    session = at(scene)
    before = session.books
    with pytest.raises(Refusal, match=re.escape(cause)):
        play(session, line)
    assert session.books == before


@pytest.mark.parametrize(("scene", "bet", "other", "lines"), TWO_MEANINGS)
def test_a_bet_with_an_everyday_meaning_too_is_refused_with_the_words_for_each(scene, bet, other, lines):
    session = at(scene)
    before = session.books
    for line in lines.split("|"):
        with pytest.raises(Refusal, match=f"say: {bet}\\. To .*, say: {other}\\.$"):
            play(session, line)
    assert session.books == before
    play(session, bet)
    assert [stake.cents for stake in session.snapshot.stakes] == [100 * int(bet.split()[1])]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_open_spot_is_reached_by_its_name_and_its_label(table):
    session, chance = ready_to_bet(table), random.Random(table)
    options = session.host.table.options
    for spot in session.host.table.open_spots():
        for name in (spot.name, spot.label.removeprefix("the ")):
            dollars = chance.randint(1, 9) if options.unit else chance.randint(14, 50)
            line = chance.choice(FORMS[:5] if options.unit else FORMS).format(n=dollars, s=name)
            play(session, line)
            assert session.snapshot.stakes == (Stake(spot.name, 100 * dollars, False, options.purse),), line
            play(session, "clear")
    assert session.host.table.open_spots() or not session.host.table.view.table.decks


@pytest.mark.parametrize("table", TABLES)
def test_a_slip_of_one_letter_never_moves_money(table):
    session, chance = ready_to_bet(table), random.Random(table)
    spots = [
        spot.label for spot in session.host.table.open_spots() if spot.label.isalpha() and spot.label[3:]
    ]
    before = session.books
    for form, word in [("{}", "deal"), ("{} 5 on 7", "bet"), *(("5 on {}", label) for label in spots)]:
        cut = chance.randrange(1, len(word))
        with pytest.raises(Refusal):
            play(session, form.format(f"{word[:cut]}z{word[cut:]}"))
    assert session.books == before


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_any_words_in_any_order_are_played_or_refused_whole(table):
    session, chance, salad = ready_to_bet(table), random.Random(table), SALAD.split()
    commands = Commands(session)
    for _ in range(120):
        before, line = session.books, " ".join(chance.choices(salad, k=chance.randint(1, 5)))
        try:
            assert commands.run(line), line
        except Refusal as refusal:
            assert not isinstance(refusal, GameFault), refusal
            assert session.books == before, line
        assert balances(session.books)


def test_two_numbers_keep_their_meaning_and_it_is_said():
    session = practice("faro")
    assert play(session, "bet 10 7").startswith("That is $7 on the Ten: the spot comes first. For $10 on")
    assert session.host.table.view.stakes == (Stake("10", 7_00),)
    assert not any("That is" in play(session, line) for line in ("bet 7 25", "bet 7 7", "10 on 7", "bet K 5"))


def test_plain_words_are_never_given_a_default_sum():
    session = with_the_shoe()
    with pytest.raises(Refusal, match="Say how much"):
        play(session, "put up a bank")
    play(session, "put up a bank of two hundred and fifty dollars")
    assert session.host.table.staked() == 250_00


def test_the_lobby_takes_a_part_of_a_name_or_a_near_spelling():
    assert "Acey-ducey. Bet" in tuxedo("text", "--practice", typed=["acey deucey"]).out
    assert "Punto banco. Bet on" in tuxedo("text", "--practice", typed=["punto, please"]).out


def test_a_plugin_understands_plain_words_with_no_work_of_its_own(with_war):
    lines = ["bet 10", "take it back", "ten on the ante and deal", "surender", "go to war"]
    done = tuxedo("text", "war", "--json", "--deal", "8S 8H 2C 3C 4C AS 2S", typed=lines)
    assert [(it["ok"], it["staked_cents"]) for it in done.replies[1:]] == [
        (True, 10_00),
        (True, 0),
        (True, 10_00),
        (False, 10_00),
        (True, 0),
    ]
    assert done.replies[4]["error"].endswith("Perhaps you meant: surrender.")
    assert done.last["pot_cents"] == 5010_00


def test_an_evening_understands_them_and_keeps_its_own_rules(tmp_path):
    evening = tmp_path / "evening.toml"
    terms = 'name = "A test"\npurse = 600\ntarget = 850\nchip = 50\nlimit = 200\n'
    evening.write_text(terms + '[[courses]]\ntable = "acey-ducey"\nrounds = 4\n')
    lines = ["d", "bet 75", "bet 50", "balance", "buy 500 dollars", "go to keno", "d", "skip"]
    done = tuxedo("text", "--evening", str(evening), "--json", "--deal", "2S KS 7H", typed=lines)
    assert [it["ok"] for it in done.replies[1:]] == [True, False, True, True, False, False, True, True]
    assert "steps of $50" in done.replies[2]["error"]
    assert "Purse $600 of $850" in done.replies[4]["text"][0]
    assert (done.last["evening"]["round"], done.last["evening"]["purse_cents"]) == (2, 650_00)


def test_other_words_for_a_command_never_reach_a_games_verb_of_that_name():
    session = practice("punto-banco")
    options = session.host.table.options
    session._table = session.host.table._replace(
        options=options._replace(offers=(Offer("pot", "Bet the pot"),))
    )
    assert "pot" not in Commands(session).scope().commands
    with pytest.raises(Refusal, match="'balance' is not a move"):
        play(session, "balance")


def test_by_ear_repeat_stakes_nothing_and_pardon_gives_the_last_reply():
    typed = ["bet banker 5", "deal", "repeat", "say again"]
    lines = tuxedo("text", "punto-banco", "--seed", "1", "--spoken", typed=typed).out.splitlines()
    assert sum(line.startswith("That could mean more than one thing") for line in lines) == 2
    assert sum("Down: $5" in line for line in lines) == 1


def test_opposite_bets_that_cancel_say_so():
    assert "Taken back: $10 on King." in play(practice("faro"), "10 on king", "10 against king")
