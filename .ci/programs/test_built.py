"""The built folder, with no Python anywhere on the path."""

import json
import shutil
import struct
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = [(ROOT, ROOT / "tuxedo"), *((ROOT / "games", game) for game in ROOT.glob("games/tuxedo_*"))]
FILES = [
    path.relative_to(base)
    for base, package in SOURCES
    for path in package.rglob("*.*")
    if path.suffix != ".pyc"
]
# The catalog imports this as it would a game, and gives what it raises as the reason that it cannot play.
PROBE = """
import importlib, anyascii, prism
for name in {modules}:
    importlib.import_module(name)
raise RuntimeError(f"probed {{anyascii.anyascii(chr(0xE9))}} {{prism.Context().backends_count > 0}}")
"""


ENVIRONMENT_PROBE = """
import subprocess
raise RuntimeError(subprocess.check_output("echo path=${LD_LIBRARY_PATH-unset}.", shell=True, text=True))
"""


def probed(desktop, source):
    """What `tuxedo tables` says with that module installed as a game."""
    probe, info = (desktop.programs / "_internal" / name for name in ("probe.py", "probe-1.dist-info"))
    probe.write_text(source)
    info.mkdir()
    (info / "METADATA").write_text("Name: probe\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tuxedo.games]\nprobe = probe:Game\n")
    try:
        return " ".join(desktop.tuxedo("tables").split())
    finally:
        probe.unlink()
        shutil.rmtree(info)


def test_it_has_every_file_and_the_fonts_licences(desktop):
    wanted = [path for path in FILES if path.suffix != ".py"]
    wanted += ["fontpkg_jost/LICENSE", "fontpkg_cinzel/LICENSE"]
    assert [path for path in wanted if not (desktop.programs / "_internal" / path).is_file()] == []


def test_it_carries_no_gnu_readline(desktop):
    assert list(desktop.programs.rglob("libreadline*")) == []


def test_every_module_loads_and_so_does_the_speech_library(desktop):
    paths = [path.with_suffix("") for path in FILES if path.suffix == ".py"]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    said = probed(desktop, PROBE.format(modules=modules))
    assert "RuntimeError: probed e True" in said
    assert said.count("It failed to load") == 1


@pytest.mark.parametrize("path", [None, "/opt/mine"])
def test_a_program_that_it_starts_gets_the_players_own_library_path(desktop, path):
    if desktop.wine:
        pytest.skip("only Linux has this variable")
    desktop.env |= {"LD_LIBRARY_PATH": path} if path else {}
    assert f"path={path or 'unset'}." in probed(desktop, ENVIRONMENT_PROBE)


def test_text_mode_plays_and_keeps_the_pot_in_the_user_s_data_folder(desktop):
    desktop.tuxedo("text", "faro", typed="bet K 25\n")
    assert desktop.pot() == 4975
    assert "The demo played 5 rounds" in desktop.tuxedo("text", "banco", "--practice", typed="demo 5\n")
    assert "First night" in desktop.tuxedo("text", "--evening", "first-night")


def test_it_opens_a_room_with_its_page_and_a_guest_bets_there(desktop):
    host = desktop.start("tuxedo", "host", "faro", "--no-window", "--json", "--listen", "127.0.0.1:0")
    room = json.loads(host.stdout.readline())
    direct = build_opener(ProxyHandler({}))
    for name in ("", "main.js", "style/house.css", "art.svg", "jost.ttf"):
        assert len(direct.open(room["url"] + name).read()) > 500
    told = desktop.tuxedo("join", room["link"], "--name", "Zoë", "--json", typed="bet K 25\n")
    assert json.loads(told.splitlines()[1])["staked_cents"] == 2500
    desktop.tuxedo("join", room["host_link"], typed="close\n")
    assert (host.communicate(timeout=60)[1], host.returncode) == (b"", 0)


def test_two_cores_simulate_what_one_does(desktop):
    words = ("simulate", "keno", "--rounds", "6000", "--seed", "1", "--json", "--cores")
    one, two = (json.loads(desktop.tuxedo(*words, cores)) for cores in "12")
    assert one == two
    assert two["rounds"] == 6000


def test_the_window_plays_faro_and_keno(desktop):
    def played():
        history = desktop.save.with_name(f"{desktop.save.name}.history")
        lines = history.read_text(encoding="utf-8").splitlines() if history.exists() else []
        return {line.split("\t")[0] for line in lines}

    game = desktop.start("tuxedo-window")
    desktop.arrive()
    desktop.press("3 k")
    desktop.until(lambda: desktop.pot() == 4975, "a bet on the king")
    desktop.press("Return")
    desktop.until(lambda: "faro" in played(), "a turn of faro")
    desktop.press("F9 4 q Return")
    desktop.until(lambda: "keno" in played(), "a draw of keno")
    desktop.press("F9 Escape Escape")  # A look at the lobby cuts the draw short. The game is quit from there.
    desktop.leave()
    assert (game.communicate(timeout=60), game.returncode) == ((b"", b""), 0)
    assert json.loads(desktop.tuxedo("text", "--json"))["pot_cents"] == round(desktop.pot() * 100)


@pytest.mark.parametrize(("program", "subsystem"), [("tuxedo-window.exe", 2), ("tuxedo.exe", 3)])
def test_each_program_has_the_icon_and_only_one_asks_for_a_console(desktop, program, subsystem):
    if not desktop.wine:
        pytest.skip("only a Windows program holds these")
    data = (desktop.programs / program).read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    assert struct.unpack_from("<H", data, header + 92) == (subsystem,)
    assert data.count(b"\x89PNG") == 6
