"""What a key means at a table. The scene has first refusal, then the game's offers, then the betting box."""

from typing import TYPE_CHECKING

from tuxedo.window.input.keys import Key

if TYPE_CHECKING:
    from tuxedo.window.table.screen import TableScreen

DEMO_IS_PLAYING = "The demo is playing: F2 takes over"


def press(table: "TableScreen", key: Key) -> bool:
    """`False` leaves the key to the window, which moves the focus or offers to leave."""
    app, name = table.app, key.name
    if table.demo.active:
        if name == "escape" and app.modes.demo:
            app.modes.press("f2")
        else:
            app.flash(DEMO_IS_PLAYING)
        return True
    if name in ("left", "right", "tab"):
        return False
    focused = app.hotspots.named(app.hotspots.focus)
    if name == "enter" and focused:
        if focused.name.startswith(("spot:", "button:")):
            app.hotspots.put_focus_away()  # So that the next Enter deals.
        focused.press()
    elif table.is_mistyping and _is_letter(name):
        table.mistyped(name)
    elif name == "escape" and (table.box.busy or focused):
        table.start_over()
    else:
        scene = table.picture.scene
        return scene.press(key) or _offer(table, name) or table.box.press(key) or _house_key(table, name)
    return True


def _is_letter(name: str) -> bool:
    return len(name) == 1 and name.isalpha()


def _offer(table: "TableScreen", name: str) -> bool:
    offers = table.picture.scene.offers()
    others = [offer for offer in offers[1:] if not offer.closed]
    if offer := next((offer for offer in offers if name and offer.key == name), None):
        table.take_offer(offer.verb)
    elif name == "M" and len(others) > 1:
        table.open_menu(others)
    else:
        return False
    return True


def _house_key(table: "TableScreen", name: str) -> bool:
    stage = table.stage
    mine = [stake.spot for stake in stage.view.stakes if stake.purse == stage.options.purse]
    if name == "enter":
        table.enter()
    elif name == "space":
        table.repeat_bets()
    elif name in ("delete", "backspace") and mine:
        table.take_back(stage.pointed if stage.pointed in mine else mine[-1])
    elif _is_letter(name):
        table.mistyped(name)
    else:
        return False
    return True
