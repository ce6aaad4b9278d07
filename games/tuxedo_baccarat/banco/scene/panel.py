"""The panel that says what is asked of the player, with a button for each answer."""

from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Stage
from tuxedo_baccarat.banco import staking, telling
from tuxedo_baccarat.banco.state import DOLLAR, HAND, MOST_BANK, PLAYER, BancoView
from tuxedo_baccarat.banco.table import BANKS

BOX = Box(1200, 86, 380, 316)
_BUTTON, _GAP = 46, 8


def draw(canvas: Canvas, stage: Stage) -> None:
    if stage.playing:
        room = canvas.board(BOX, "The cards are out")
        canvas.paragraph(telling.drawing(stage.view), room, 23, align="centre")
        return
    view, rows = stage.view, _answers(stage.view, stage.dollars)
    room = canvas.board(BOX, _title(view))
    canvas.panel(BOX, None, "gold", 12, 3)
    top = room.bottom - len(rows) * (_BUTTON + _GAP) + _GAP
    canvas.paragraph(telling.question(view), room._replace(h=top - room.y - 6), 23, align="centre")
    for down, row in enumerate(rows):
        pitch = (room.w + _GAP) / len(row)
        for along, (label, key, move) in enumerate(row):
            box = Box(room.x + along * pitch, top + down * (_BUTTON + _GAP), pitch - _GAP, _BUTTON)
            canvas.button(label, box, partial(stage.play, move), key)


def _title(view: BancoView) -> str:
    state = view.state
    if state.asking:
        return "A card, or not?"
    if state.banker == PLAYER:
        return "Play on, or take it?" if state.wins else "The shoe is yours"
    return "Your turn to stake" if staking.may_call_banco(state) else "You watch this round"


def _answers(view: BancoView, chip: int) -> list[list[tuple[str, str, Move]]]:
    """Rows of labels, keys and moves. No label is the betting bar's, since a button is known by its label."""
    state, own = view.state, staking.own_stake(view.stakes)
    if state.asking:
        return [[("Take a card", "H", Move("hit"))], [("No card", "S", Move("stand"))]]
    if state.banker == PLAYER and state.wins:
        return [
            [(f"Play on for {money(state.in_play)}", "O", Move("deal"))],
            [(f"Take {money(state.bank)}", "P", Move("pass"))],
        ]
    if state.banker == PLAYER:
        banks = [(f"${dollars}", "", Move("bank", str(dollars))) for dollars in BANKS]
        return [
            banks,
            [("Deal the cards", "Enter", Move("deal")) if state.bank else ("Pass it on", "P", Move("pass"))],
        ]
    rows, least = [], staking.least_to_hold(state)
    room = min(staking.uncovered(state), MOST_BANK) // DOLLAR
    if room and not own:
        rows.append([(f"Stake ${min(chip, room)}", "A" * (chip <= room), Move.bet(HAND, min(chip, room)))])
    elif own and staking.cover(state, own).holder != PLAYER and least <= room * DOLLAR:
        rows.append([(f"Play the hand for {money(least)}", "", Move.bet(HAND, (least - own) // DOLLAR))])
    if own == state.in_play:
        rows.append([("Think better of it", "Del", Move("remove", HAND))])
    elif staking.may_call_banco(state):
        rows.append([(f"Banco! {money(state.in_play)}", "B", Move("banco"))])
    return [
        *rows,
        [("Deal the cards", "Enter", Move("deal")) if own else ("Watch the round", "P", Move("pass"))],
    ]
