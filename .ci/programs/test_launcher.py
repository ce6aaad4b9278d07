"""The menu entry and the boxes, which an installed Tuxedo and a built one both have."""

import subprocess
from pathlib import PureWindowsPath


def test_the_menu_opens_the_game_and_a_second_copy_says_why_it_stops(desktop):
    assert "is in the menu" in desktop.tuxedo("menu")
    if not desktop.wine:
        assert subprocess.check_output(["desktop-file-validate", desktop.entry]) == b""
    desktop.choose_from_the_menu()
    desktop.arrive()
    status, said = desktop.box()
    assert (status, said.startswith("Another Tuxedo is playing")) == (1, True)
    desktop.leave()
    assert "is out of the menu" in desktop.tuxedo("menu", "--remove")
    assert (desktop.entry.exists(), desktop.pot()) == (False, 5000)


def test_a_crash_in_an_import_is_said_in_a_box_that_names_its_traceback(desktop):
    (library,) = desktop.programs.parent.glob("**/pydantic_core/_pydantic_core.*.[ps][yo]*")
    aside = library.rename(library.with_name("aside"))
    try:
        status, said = desktop.box()
    finally:
        aside.rename(library)
    assert (status, "pydantic_core" in said) == (1, True), said
    (file,) = desktop.home.rglob(PureWindowsPath(said.splitlines()[-1]).name)
    assert "Traceback" in file.read_text(encoding="utf-8")
