"""What a key means at a table. The scene has first refusal, then the game's offers, then the betting box."""

from tuxedo.window.input.actions import BY_KEY, Action
from tuxedo.window.input.keys import Key
from tuxedo.window.play.controller import DEMO_IS_PLAYING, TableController


def press(table: TableController, key: Key) -> bool:
    """`False` leaves the key to the window, which moves the focus or goes to the lobby."""
    action, focused = BY_KEY.get(key.name), table.hotspots.focused
    is_letter = len(key.name) == 1 and key.name.isalpha()
    if table.demo.active and action is Action.BACK and table.modes.demo:
        table.modes.act(Action.DEMO)
    elif table.demo.active:
        table.modes.flash(DEMO_IS_PLAYING)
    elif key.name in ("left", "right", "tab"):
        return False
    elif action is Action.ENTER and focused:
        if focused.target.role in ("spot", "button"):
            table.hotspots.put_focus_away()  # So that the next Enter deals.
        focused.press()
    elif table.finale:
        return action is Action.ENTER and table.act(action)
    elif action is Action.BACK and (table.box.busy or focused):
        table.start_over()
    elif (table.is_mistyping and is_letter) or not _used(table, key, action):
        if is_letter:
            table.mistyped(key.name)
        return is_letter or (action is not Action.BACK and table.hold_clock())
    return True


def _used(table: TableController, key: Key, action: Action | None) -> bool:
    if table.scene.press(key):
        return True
    if offer := next((offer for offer in table.scene.offers() if key.name and offer.key == key.name), None):
        return table.is_slip(key.name, offer.label) or table.act(offer)
    if action is Action.MORE and table.act(action):
        return True
    spot = next((it for it in table.box.spots if key.name in (it.key, it.copper_key)), None)
    if spot and key.name and not key.is_digit and table.is_slip(key.name, f"a bet on {spot.label}"):
        return True
    return table.box.press(key) or (action is not None and table.act(action))
