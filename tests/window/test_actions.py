"""Each action has a key and a line of help."""

from tuxedo.window.input.actions import BY_KEY, EVERYWHERE, Action
from tuxedo.window.screens.instructions import Instructions


def test_each_action_has_a_key_of_its_own():
    assert [BY_KEY[action.key] for action in Action] == list(Action)


def test_the_help_page_lists_every_key_that_acts_everywhere():
    page = Instructions()._texts[-1]
    assert [action for action in EVERYWHERE if f"| {action.cap} | {action.help} |" not in page] == []
