"""The desktop's own message box, for when there is neither a console nor a window to speak in."""

import subprocess
import sys
import textwrap
from contextlib import suppress

_TITLE = "Tuxedo"
_COLUMNS = 100


def show(message: str, failed: bool) -> None:
    """Returns when the box is closed, or at once if there is no display."""
    if pygame := sys.modules.get("pygame"):
        pygame.display.quit()  # A window left by a crash may fill the screen, and would hide the box.
    if sys.platform == "win32":
        import ctypes

        error, information, in_front = 0x10, 0x40, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, (error if failed else information) | in_front)
    else:
        _show_by_sdl(wrapped(message), failed)


def wrapped(message: str) -> str:
    """SDL's box would grow wider than the screen."""
    return "\n".join(textwrap.fill(line, _COLUMNS, break_on_hyphens=False) for line in message.splitlines())


def _show_by_sdl(message: str, failed: bool) -> None:
    try:
        import pygame

        pygame.display.message_box(_TITLE, message, "error" if failed else "info", escape_button=0)
    except Exception:  # pygame may be the very thing that is broken.
        with suppress(OSError):
            command = ["xmessage", "-center", "-default", "okay", "-title", _TITLE, "-file", "-"]
            subprocess.run(command, input=message.encode(), stderr=subprocess.DEVNULL)
