"""The manual is true: its commands run and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from terminal import tuxedo
from tuxedo.cli import arguments

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
INSTRUCTIONS = sorted(
    page for top in ("docs", "games", "tuxedo") for page in ROOT.glob(f"{top}/**/instructions.md")
)
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
CALLS_TUXEDO = re.compile(r"(^|\| *)(\w+=\S+ +)*tuxedo( |$)")
NEEDS_NO_SHELL_OR_WINDOW = re.compile(r'tuxedo [a-z]{3,}[\w =,."-]*')


def text_of(page):
    return page.read_text(encoding="utf-8")


def shell_lines(page, shell="sh"):
    blocks = [block for language, block in FENCED.findall(text_of(page)) if language == shell]
    return [line.strip() for block in blocks for line in block.replace("\\\n", " ").splitlines()]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def named(path):
    return path.relative_to(ROOT).as_posix()


CALLS = {
    line.split("  # ")[0].strip() for page in PAGES for line in shell_lines(page) if CALLS_TUXEDO.search(line)
}
# These would listen on a network, or call a made-up address. tests/web runs them on loopback.
ROOM_CALLS = set(filter(re.compile(r"tuxedo (host|join|results)\b").search, CALLS))
CALLS -= ROOM_CALLS
PLAIN_CALLS = set(filter(NEEDS_NO_SHELL_OR_WINDOW.fullmatch, CALLS))


@pytest.mark.slow
@pytest.mark.parametrize("line", sorted(PLAIN_CALLS))
def test_a_command_in_the_manual_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = tuxedo(*shlex.split(line)[1:])
    assert done.status == 0, done.err
    assert "Traceback" not in done.err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bash"), reason="the manual's commands are written for bash")
@pytest.mark.parametrize("line", sorted(CALLS - PLAIN_CALLS))
def test_a_command_in_the_manual_runs_in_bash(line, tmp_path):
    # With no display, a command that would open the window plays in text.
    environment = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
    environment |= {"SDL_VIDEODRIVER": "offscreen", "HOME": str(tmp_path), "PYTHON": sys.executable}
    script = f'tuxedo() {{ "$PYTHON" -m tuxedo "$@"; }}\n{line}'
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        input="",
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env=environment,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("line", sorted(ROOM_CALLS))
def test_a_command_for_a_room_in_the_manual_is_understood(line):
    assert arguments.parse(shlex.split(line)[1:]).command in ("host", "join", "results")


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_relative_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", FENCED.sub("", text_of(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_ci_runs_the_readme_s_test_command():
    commands = [line for line in shell_lines(ROOT / "README.md") if line.endswith("pytest") and "&&" in line]
    assert len(commands) == 1
    assert commands[0] in text_of(ROOT / ".ci" / "run")


def test_ci_runs_the_readme_s_windows_commands():
    commands = shell_lines(ROOT / "README.md", "bat")
    scripts = text_of(ROOT / ".ci" / "windows") + text_of(ROOT / ".ci" / "wine" / "conftest.py")
    assert commands
    assert [line for line in commands if line not in scripts] == []


@pytest.mark.parametrize("page", INSTRUCTIONS, ids=named)
def test_instructions_hold_only_what_the_window_can_draw(page):
    markup = r"^###|^\d+\. |^>|^ *\* |`|\]\("
    missing_from_the_fonts = "[\u2190-\u21ff\u2660-\u2667]"
    assert re.findall(f"{markup}|{missing_from_the_fonts}", text_of(page), re.MULTILINE) == []
