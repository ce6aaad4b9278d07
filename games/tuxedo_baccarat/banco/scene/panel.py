"""The panel that says what is asked of the player, with a button for each answer."""

from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Stage
from tuxedo_baccarat.banco import staking, wording
from tuxedo_baccarat.banco.options import BANKS
from tuxedo_baccarat.banco.state import DOLLAR, HAND, BancoView, banker

BOX = Box(1200, 86, 380, 316)
_BUTTON, _GAP = 46, 8


def draw(canvas: Canvas, stage: Stage) -> None:
    if stage.playing:
        room = canvas.board(BOX, "The cards are out")
        canvas.paragraph(wording.drawing(stage.view), room, 23, align="centre")
        return
    if stage.audience:
        canvas.paragraph(wording.for_the_audience(stage.view), canvas.board(BOX, "Now"), 30, align="centre")
        return
    view, rows = stage.view, _answers(stage.view, stage.dollars)
    room = canvas.board(BOX, _title(view))
    canvas.panel(BOX, None, "gold", 12, 3)
    top = room.bottom - len(rows) * (_BUTTON + _GAP) + _GAP
    canvas.paragraph(wording.question(view), room._replace(h=top - room.y - 6), 23, align="centre")
    for down, row in enumerate(rows):
        for along, (label, key, move) in enumerate(row):
            pitch = (room.w + _GAP) / len(row)
            box = Box(room.x + along * pitch, top + down * (_BUTTON + _GAP), pitch - _GAP, _BUTTON)
            canvas.button(label, box, partial(stage.play, move), key)


def _title(view: BancoView) -> str:
    state = view.state
    if state.asking:
        return "A card, or not?"
    if view.viewer == banker(view):
        return "Play on, or take it?" if state.wins else "The shoe is yours"
    return "Your turn to stake" if staking.may_call_banco(view) else "You watch this round"


def _answers(view: BancoView, chip: int) -> list[list[tuple[str, str, Move]]]:
    """Rows of labels, keys and moves. No label is the betting bar's, since a button is known by its label."""
    state, own = view.state, staking.staked(view).get(view.viewer, 0)
    if state.asking:
        return [[("Take a card", "H", Move("hit"))], [("No card", "S", Move("stand"))]]
    if view.viewer == banker(view) and state.wins:
        play_on = (f"Play on for {money(state.in_play)}", "O", Move("deal"))
        return [[play_on], [(f"Take {money(state.bank)}", "T", Move("pass"))]]
    deal = ("Deal the cards", "Enter", Move("deal"))
    if view.viewer == banker(view):  # The last row was for watching, so a second click must find it empty.
        return [[(f"${it}", "", Move("bank", str(it))) for it in BANKS], [deal] if state.bank else []]
    rows, room = [], staking.room(view) // DOLLAR
    if room and not own:
        rows.append([(f"Stake ${min(chip, room)}", "A" * (chip <= room), Move.bet(HAND, min(chip, room)))])
    elif own and staking.cover(view).holder != view.viewer and (least := staking.least_to_hold(view)):
        rows.append([(f"Play the hand for {money(least)}", "", Move.bet(HAND, (least - own) // DOLLAR))])
    if own == state.in_play:
        rows.append([("Think better of it", "Del", Move("remove", HAND))])
    elif staking.may_call_banco(view):
        rows.append([(f"Banco! {money(state.in_play)}", "B", Move("banco"))])
    return [*rows, [deal if own else ("Watch the round", "P", Move("pass"))]]
