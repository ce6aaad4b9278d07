"""A player who has only the voice. Every key pressed here was learnt from it."""

import re

import pytest

from tuxedo.kit import money

DECIDED = re.compile(r"you (win|lose) \$|comes back")


def key_for(label, heard):
    """The key that was said after a label."""
    return re.search(rf"{label}, (\w+)\.", heard)[1]


def play_a_round(player, heard):
    """Back the first spot that is named, or take a quick pick, and press Enter until the bet is decided."""
    said = heard
    if "Quick pick" in heard:
        said += (heard := player.press(key_for("Quick pick", heard)))
    for _ in range(30):
        if "To bet" in heard:
            spot, key = re.search(r"type it first\. ([^,]+), (\w)\.", player.ask("H")).groups()
            assert f"$25 on {spot}" in player.press(key)
        assert ", Enter." in said
        said += (heard := player.press("Enter"))
        if DECIDED.search(heard):
            return heard
    pytest.fail(f"No bet was decided: {said}")


@pytest.mark.slow
def test_from_the_lobby_through_a_round_of_each_game_and_an_evenings_review(blind):
    player = blind(speed=3)
    lobby, session = player.first_words, player.driver.session
    assert "Control H lists the keys" in lobby
    games = re.findall(r"([A-Z][^.]+), (\d)\.", lobby)
    assert [name for name, _ in games] == [family[0].game.name for family in session.catalog.families()]
    for name, number in games:
        heard = player.press(number)
        assert heard.startswith(name)
        result = play_a_round(player, heard)
        last = list(session.rounds())[-1]
        assert last.headline in result
        assert f"Pot {money(session.books.pot)}." in result
        assert player.press(key_for("Games", player.ask("H"))).startswith("Choose your game")
    assert len({entry.game for entry in session.rounds() if entry.staked}) == len(games)

    assert "Enter begins" in player.press(key_for("The season", lobby))
    said = heard = player.press("Enter")
    assert "Purse $200. Target $300. 10 rounds left." in heard
    for _ in range(40):
        if "The review, Enter" in heard:
            break
        # Against the guide, so that there is something to learn.
        if "Pass:" in heard:
            player.press(key_for("Between", said))
        passes = "Put $" in heard or "Place a bet first, or pass" in heard
        said += (heard := player.press(key_for("Pass", said) if passes else "Enter"))
    heard, review = player.press("Enter"), player.driver.top.review
    assert f"accuracy of {review.score.percent}%" in heard
    assert review.verdict in heard
    lesson = review.lessons[0]
    cards = re.search(rf"Lesson 1, round {lesson.round}, Acey-ducey\. (Pair: .*?\.) You: ", heard)[1]
    assert f"Better: {lesson.better}." in heard
    assert cards in player.press(key_for(f"Try round {lesson.round} again", heard))


def test_the_cashier_says_what_is_typed_and_each_refusal(blind):
    player = blind("baccarat")
    assert player.press("+").startswith("The cashier. Add $1 to $30,000")
    assert [player.press(key) for key in ("4", "0")] == ["$4.", "$40."]
    for digits in ("0 0 0", "4 0 0 0 0"):
        player.press(digits)
        assert "not '40000'" in player.press("enter")
    assert "The cashier hands you $7." in player.press("7 enter")
    assert player.ask("P") == "Pot $5,007. You are even."


def test_a_form_says_its_rows_and_takes_a_name_as_it_is_typed(blind):
    player = blind("tabletop")
    assert player.press("s").endswith("Skill: d8.")
    assert player.press("right") == "d10."
    assert player.type("K") == "Name: K, type to change."
    assert player.press("backspace") == "blank."
    assert player.type("Al") == "Al."
    assert "Al (d10)" in player.press("enter")


def test_a_setting_is_said_with_its_meaning_and_then_only_its_value(blind):
    player = blind()
    assert "Left and Right to change it" in player.press("f10")
    assert player.press("down") == "Volume: 7 of 10. How loud the sounds are."
    assert player.press("right") == "8 of 10."


def test_the_instructions_are_read_in_whole_paragraphs_and_a_line_at_a_time(blind):
    player = blind("baccarat")
    page = player.press("f5")
    assert "Bet that a hand will finish nearer to 9 than the house's hand. An ace counts 1" in page
    assert page.endswith("Next, Right.")
    assert [player.ask(key) for key in "JJJKKK"][::2] == ["How to play.", "Baccarat.", "How to play."]
    assert player.ask("R") == page
    assert player.press("right").startswith("Page 2 of")


def test_the_ledger_names_each_figure_and_spells_out_a_loss(blind):
    player = blind("punto-banco", "9S KH KS 2H")
    player.press("b enter")
    assert "All games: Rounds 1; In demo 0; Played $25.00; Net minus $25.00;" in player.press("f8")
    assert "1: Punto banco. Player wins." in player.press("right")
    assert "Player nine of spades king of spades" in player.ask("T")


def test_the_season_the_trophies_and_the_farewell_say_what_their_pictures_show(blind):
    player = blind()
    assert "Carriages, not yet won: Reach the target of an evening." in player.press("r")
    assert player.press("esc s").endswith("First night, not tried. $200 to $300 in 10 rounds. Acey-ducey.")
    assert player.press("esc esc").endswith("nothing is saved. Stay, Escape. Quit, Enter.")
    assert "Pot on arrival $5,000.00" in player.ask("T")


def test_a_locked_evening_says_so_and_what_opens_it(launch, ear):
    launch(speech=True, sound=False).press("s right right right right")
    assert re.search(r", locked\. .*, which opens at \d+ stars\.$", ear.utterances[-1][0])
