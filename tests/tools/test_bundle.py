"""What the build chooses and refuses. `.ci/bundle` makes a real one and plays it."""

import subprocess
import sys
import tomllib
from pathlib import Path, PurePosixPath

import pytest

from tools.bundle import __main__ as command
from tools.bundle import contents

pytestmark = pytest.mark.skipif(sys.platform not in ("linux", "win32"), reason="it builds only on those")


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Run the command into a scratch folder, with `freeze` in PyInstaller's place."""

    def build(freeze):
        monkeypatch.setattr(contents, "check_install", lambda root: None)
        monkeypatch.setattr(command, "_freeze", freeze)
        monkeypatch.setattr(sys, "argv", ["bundle", "--into", str(tmp_path / "dist")])
        command.main()

    return build


def making(name):
    return lambda scratch: (scratch / "Tuxedo/_internal" / f"tuxedo_casino-{name}.dist-info").mkdir(
        parents=True
    )


def built(tmp_path):
    return [path.name for path in (tmp_path / "dist").rglob("*")]


def test_every_package_of_the_wheel_is_taken_whole():
    project = tomllib.loads((command.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {Path(package).name for package in packages} <= set(contents.whole_packages())


def test_an_installed_plugin_is_taken_too(install):
    install(command.ROOT / "docs" / "example", {"war": "tuxedo_war:War"})
    assert "tuxedo_war" in contents.whole_packages()


def test_needs_are_followed_down_and_extras_only_when_asked_for():
    plain = contents.needed(["tuxedo-casino"], without={"numpy"}).keys()
    assert {"pydantic-core", "fontpkg-jost"} <= plain
    assert plain.isdisjoint({"numpy", "pytest"})
    assert "pluggy" in contents.needed(["tuxedo-casino[test]"], without=set())


def test_licences_are_carried_and_the_builder_s_paths_are_not():
    kept = ["a-1.dist-info/entry_points.txt", "a-1.dist-info/licenses/OFL.txt", "a/docs/LGPL.txt"]
    dropped = ["a-1.dist-info/direct_url.json", "a-1.dist-info/RECORD", "a/__init__.py"]
    assert [name for name in kept + dropped if contents.is_paper(PurePosixPath(name))] == kept


def test_an_install_that_lacks_one_of_the_checkout_s_games_is_refused(tmp_path):
    text = (command.ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (tmp_path / "pyproject.toml").write_text(text.replace("\nkeno = ", '\nnew = "new:New"\nkeno = '), "utf-8")
    with pytest.raises(LookupError):
        contents.check_install(tmp_path)


def test_a_build_replaces_an_earlier_one_and_a_failure_keeps_it(build, tmp_path):
    def failing(scratch):
        making("3")(scratch)
        raise subprocess.CalledProcessError(1, "PyInstaller")

    build(making("1"))
    build(making("2"))
    with pytest.raises(SystemExit, match="nothing was built"):
        build(failing)
    assert built(tmp_path) == ["Tuxedo", "_internal", "tuxedo_casino-2.dist-info"]


def test_a_folder_that_is_no_build_is_left_alone(build, tmp_path):
    (tmp_path / "dist/Tuxedo/my notes").mkdir(parents=True)
    with pytest.raises(SystemExit, match="left alone"):
        build(making("1"))
    assert built(tmp_path) == ["Tuxedo", "my notes"]
