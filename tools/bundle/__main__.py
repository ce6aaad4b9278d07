import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "Tuxedo"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bundle", description="Build Tuxedo for this system.")
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help=f"where the folder {NAME} is made")
    folder = parser.parse_args().into.resolve() / NAME
    if sys.platform not in ("linux", "win32"):
        sys.exit("Tuxedo can be built only on Linux and on Windows.")
    if folder.exists() and not is_a_build(folder):
        sys.exit(f"{folder} is not an earlier build, and is left alone: move it, or use --into.")
    try:
        from tools.bundle import contents

        contents.check_install(ROOT)
    except (ModuleNotFoundError, LookupError) as lack:
        sys.exit(f"{lack}: install this checkout with its `bundle` extra, as docs/installing.md says.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Made beside its place and then moved in, so that a build that fails costs no earlier one.
        with tempfile.TemporaryDirectory(prefix="building-", dir=folder.parent) as scratch:
            _freeze(Path(scratch))
            if folder.exists():
                folder.rename(Path(scratch, "earlier"))
            shutil.move(Path(scratch, NAME), folder)
    except subprocess.CalledProcessError:
        sys.exit("PyInstaller failed, so nothing was built.")
    except OSError as error:
        sys.exit(f"{folder} cannot be written: {error.strerror or error}.")
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    print(f"Built {folder} ({size / 1e6:.0f} MB).")


def is_a_build(folder: Path) -> bool:
    return any(folder.glob("_internal/tuxedo_casino-*.dist-info"))


def _freeze(scratch: Path) -> None:
    # The checkout comes first, since what is installed may be an older copy of it.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, ROOT / "games")))}
    places = [f"--distpath={scratch}", f"--workpath={scratch / 'work'}"]
    spec = str(Path(__file__).with_name("tuxedo.spec"))
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, spec]
    subprocess.run(command, env=environment, check=True)


if __name__ == "__main__":
    main()
