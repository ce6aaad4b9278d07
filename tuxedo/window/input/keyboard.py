"""Reads pygame's key presses by meaning: the same on any layout, on the keypad, and with Caps Lock on."""

import pygame

from tuxedo.window.input.keys import Key

_WORDS = "escape tab space backspace delete left right up down pageup pagedown"
_NAMED = {
    **{getattr(pygame, f"K_{word.upper()}"): word for word in _WORDS.split()},
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_TOP_ROW = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_MODIFIERS = {
    *range(pygame.K_LCTRL, pygame.K_RGUI + 1),
    *(pygame.K_CAPSLOCK, pygame.K_NUMLOCKCLEAR, pygame.K_MODE),
}


def read(event: pygame.Event) -> Key | None:
    """`None` for a modifier alone, and for the shortcuts that belong to the desktop."""
    if event.key in _MODIFIERS or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return None
    scancode, text = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    name = _name(event.key, scancode, text)
    is_alt_gr = event.mod & pygame.KMOD_RALT and text.isprintable() and text.upper() not in ("", name)
    if event.mod & pygame.KMOD_ALT and not is_alt_gr:
        # Not the keypad's digits: on Windows, those with Alt spell a character.
        doubled = f"f{int(_TOP_ROW[scancode]) or 10}" if scancode in _TOP_ROW else None
        return Key("f11") if name == "enter" else Key(doubled) if doubled else None
    if is_alt_gr or event.mod & pygame.KMOD_MODE:
        return Key(text if text == "+" else "")
    return Key(name, bool(event.mod & pygame.KMOD_SHIFT))


def with_control(event: pygame.Event) -> Key | None:
    """A letter that is pressed with Ctrl, or a key with no name for Ctrl alone. No table has these."""
    if event.key in (pygame.K_LCTRL, pygame.K_RCTRL):
        return Key("")
    if not event.mod & pygame.KMOD_CTRL or event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
        return None
    # With Ctrl a key types nothing, so its own letter stands in.
    name = _name(event.key, getattr(event, "scancode", 0), chr(event.key) if event.key < 0x10000 else "")
    return Key(name) if len(name) == 1 and name.isalpha() else None


def _name(key: int, scancode: int, text: str) -> str:
    if key in _NAMED:
        return _NAMED[key]
    if text == "+":  # Swiss and Czech keyboards have it on the 1.
        return text
    if scancode in _TOP_ROW:  # AZERTY's top row types `&` and `é`, and is meant as digits.
        return _TOP_ROW[scancode]
    if key < 128 and chr(key).isalnum():
        return chr(key).upper()
    if text in ("-", ".", ",", "?"):
        return text
    if text.isalpha() and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:  # A layout with no Latin letters.
        return chr(ord("A") + scancode - pygame.KSCAN_A)
    return ""
