"""The panel that says what is asked of the player, with a button for each answer."""

from collections.abc import Callable
from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Stage
from tuxedo_baccarat.banco import staking, wording
from tuxedo_baccarat.banco.options import BANKS
from tuxedo_baccarat.banco.state import DOLLAR, HAND, BancoView, banker

BOX = Box(1200, 84, 380, 360)
FORWARD_KEY = "F"
_BUTTON, _GAP = 42, 6
Answer = tuple[str, str, Callable[[], object]]
"""A label, a key, and what it does."""


def draw(canvas: Canvas, stage: Stage) -> None:
    if stage.playing:
        room = canvas.board(BOX, "The cards are out")
        canvas.paragraph(wording.drawing(stage.view), room, 23, align="centre")
        return
    if stage.audience:
        canvas.paragraph(wording.for_the_audience(stage.view), canvas.board(BOX, "Now"), 30, align="centre")
        return
    if stage.hurrying:
        words = "You sit out until you are needed. Any key or click stops it sooner."
        canvas.paragraph(words, canvas.board(BOX, "Fast forward"), 25, align="centre")
        return
    view, rows = stage.view, _answers(stage)
    room = canvas.board(BOX, _title(view))
    canvas.panel(BOX, None, "gold", 12, 3)
    top = room.bottom - len(rows) * (_BUTTON + _GAP) + _GAP
    canvas.paragraph(wording.question(view), room._replace(h=top - room.y - 6), 23, align="centre")
    for down, row in enumerate(rows):
        for along, (label, key, press) in enumerate(row):
            pitch = (room.w + _GAP) / len(row)
            box = Box(room.x + along * pitch, top + down * (_BUTTON + _GAP), pitch - _GAP, _BUTTON)
            canvas.button(label, box, press, key)


def _title(view: BancoView) -> str:
    state = view.state
    if state.asking:
        return "A card, or not?"
    if view.viewer == banker(view):
        return "Play on, or take it?" if state.wins else "The shoe is yours"
    return "Your turn to bet" if staking.may_call_banco(view) else "You watch this round"


def _answers(stage: Stage) -> list[list[Answer]]:
    """Rows of buttons, from the top."""

    def move(label: str, key: str, made: Move) -> list[Answer]:
        return [(label, key, partial(stage.play, made))]

    view, chip = stage.view, stage.dollars
    state, own = view.state, staking.staked(view).get(view.viewer, 0)
    if state.asking:
        return [move("Take a card", "H", Move("hit")), move("No card", "S", Move("stand"))]
    if view.viewer == banker(view) and state.wins:
        play_on = move(f"Play on for {money(state.in_play)}", "O", Move("deal"))
        return [play_on, move(f"Take {money(state.bank)}", "T", Move("pass"))]
    deal = move("Deal the cards", "Enter", Move("deal"))
    if view.viewer == banker(view):
        banks = [answer for it in BANKS for answer in move(f"${it}", "", Move("bank", str(it)))]
        other_sum: Answer = "Other sum", "B", partial(stage.offer, "bank")
        # The last row was for sitting out, so a second click there must find it empty.
        return [banks, [other_sum, *move("Pass", "G", Move("pass"))], deal if state.bank else []]
    rows, room = [], staking.room(view) // DOLLAR
    if room and not own:
        rows.append(move(f"Bet ${min(chip, room)}", "A" * (chip <= room), Move.bet(HAND, min(chip, room))))
    elif own and staking.cover(view).holder != view.viewer and (least := staking.least_to_hold(view)):
        rows.append(move(f"Play the hand for {money(least)}", "", Move.bet(HAND, (least - own) // DOLLAR)))
    if own == state.in_play:
        rows.append(move("Take the bet back", "Del", Move("remove", HAND)))
    elif staking.may_call_banco(view):
        rows.append(move(f"Banco! {money(state.in_play)}", "B", Move("banco")))
    if own:
        return [*rows, deal]
    return [*rows, [*move("Watch", "P", Move("pass")), ("Forward", FORWARD_KEY, stage.fast_forward)]]
