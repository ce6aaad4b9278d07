"""Windows will not replace a file that is open, and a virus scanner opens every new one for a moment."""

import io
import subprocess
import sys

import pytest

from terminal import script, tuxedo

pytestmark = pytest.mark.skipif(
    sys.platform != "win32", reason="only Windows refuses to replace an open file"
)

SCANNER = """
import sys, time
while sys.stdin.readline():
    files = [open(name, "rb") for name in sys.argv[1:]]
    print("open", flush=True)
    time.sleep(0.03)
    for file in files:
        file.close()
"""


@pytest.fixture
def good(save):
    script("buy 1")
    return save.with_name(f"{save.name}.good")


@pytest.fixture(params=["the save", "its copy", "both"])
def scan(request, save, good):
    """Have another process open the files. It lets go of them 30 ms after this returns."""
    names = {"the save": [save], "its copy": [good], "both": [save, good]}[request.param]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SCANNER, *names], bufsize=0, **pipes) as scanner:

        def scan():
            scanner.stdin.write(b"\n")
            assert scanner.stdout.readline().strip() == b"open"

        yield scan


def test_no_move_is_refused_and_the_copy_keeps_up(scan, save, good):
    class Keyboard(io.StringIO):
        def readline(self, *limit):
            scan()
            return super().readline(*limit)

    done = tuxedo("text", "faro", "--json", typed=Keyboard("buy 1\n" * 30))
    assert [reply["error"] for reply in done.replies if not reply["ok"]] == []
    assert (done.status, done.err, done.last["pot_cents"]) == (0, "", 5031_00)
    assert good.read_bytes() == save.read_bytes()


def test_a_launch_goes_ahead(scan, save, good):
    for table in ("keno", "faro") * 3:
        scan()
        done = script(table=table)
        assert (done.status, done.err) == (0, "")
        assert good.read_bytes() == save.read_bytes()
