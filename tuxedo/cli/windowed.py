"""`tuxedo-window`: the window alone, for a desktop that gives it no console. What stops it is said in a box.

No library is imported before the game starts, so that a broken install is told of too.
"""

import io
import os
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress

from tuxedo import cli
from tuxedo.cli.commands import QUESTIONS
from tuxedo.storage.paths import DESKTOP_ID

_INTERRUPTED = 130


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    _fill_closed_streams()
    # By these a desktop knows the window for its menu entry's, and not for Python's.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", DESKTOP_ID)
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", DESKTOP_ID)
    out, err = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            status = cli.main(words, windowed=True)
    except (Exception, SystemExit) as error:
        _say(_crash_report(error, err.getvalue()), failed=True)
        return 1
    if status not in (0, _INTERRUPTED):
        _say(err.getvalue().splitlines()[-1], failed=True)  # Any lines before it are a library's warnings.
    elif status == 0 and QUESTIONS.intersection(words):
        _say(out.getvalue().rstrip(), failed=False)
    return status


def _fill_closed_streams() -> None:
    """Or the save would be opened as descriptor 2, to which libraries write their complaints."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def _crash_report(error: BaseException, printed: str) -> str:
    """Keep the traceback in a file, and give the words that tell of it."""
    import tempfile
    import traceback

    cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    details = f"Python {sys.version} on {sys.platform}\n{printed}{''.join(traceback.format_exception(error))}"
    try:
        # Not beside the save, since finding that folder may be the very thing that failed.
        descriptor, path = tempfile.mkstemp(".txt", "tuxedo-crash-")
        with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(details)
        where = f"The details are in this file:\n{path}"
    except OSError as trouble:
        where = f"The details could not be kept: {trouble.strerror or trouble}."
    return f"Tuxedo went wrong and has to stop. Your pot is as it was last saved.\n\n{cause}\n\n{where}"


def _say(message: str, failed: bool) -> None:
    from tuxedo.window import message_box

    # Python would not answer these until the box was closed, and so would hold up a log-out.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    message = message.encode(errors="replace").decode().replace("\0", "?")
    # With no display, a terminal or the desktop's log is the only place left.
    if stream := sys.stderr if failed else sys.stdout:
        with suppress(OSError, UnicodeError):
            print(message, file=stream, flush=True)
    message_box.show(message, failed)
