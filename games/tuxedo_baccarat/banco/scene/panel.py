"""The panel that says what is asked of the player, with a button for each answer."""

from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Stage
from tuxedo_baccarat.banco import staking, telling
from tuxedo_baccarat.banco.state import DOLLAR, MOST_BANK, PLAYER, BancoView
from tuxedo_baccarat.banco.table import BANKS

BOX = Box(1200, 86, 380, 316)
_BUTTON, _GAP = 46, 8


def draw(canvas: Canvas, stage: Stage) -> None:
    if stage.playing:
        room = canvas.board(BOX, "The cards are out")
        canvas.paragraph("Nearer 9 wins. Only the last digit of a total counts.", room, 23, "muted", "centre")
        return
    view, rows = stage.view, _answers(stage.view)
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


def _answers(view: BancoView) -> list[list[tuple[str, str, Move]]]:
    """Rows of labels, keys and moves. No label is the betting bar's, since a button is known by its label."""
    state, own = view.state, staking.own_stake(view.stakes)
    if state.asking:
        return [[("Take a card", "H", Move("hit"))], [("No card", "S", Move("stand"))]]
    if state.banker == PLAYER and state.wins:
        return [
            [(f"Play on for {money(state.in_play)}", "D", Move("deal"))],
            [(f"Take {money(state.bank)}", "P", Move("pass"))],
        ]
    if state.banker == PLAYER:
        banks = [(f"${dollars}", "", Move("bank", str(dollars))) for dollars in BANKS]
        return [
            banks,
            [("Deal the cards", "D", Move("deal")) if state.bank else ("Pass it on", "P", Move("pass"))],
        ]
    rows = []
    if staking.may_call_banco(state) and own != state.in_play:
        rows.append([(f"Banco! {money(state.in_play)}", "B", Move("banco"))])
        least = staking.least_to_hold(state)
        if not own and least <= min(staking.uncovered(state), MOST_BANK):
            rows.insert(0, [(f"Play the hand for {money(least)}", "", Move.bet("hand", least // DOLLAR))])
    return [*rows, [("Deal the cards", "D", Move("deal")) if own else ("Watch the round", "P", Move("pass"))]]
