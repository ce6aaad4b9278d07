# PyInstaller's recipe, which `python -m tools.bundle` runs: two programs that share one set of libraries.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from tools.bundle import contents
from tuxedo.window.art import icon_files

# Every Linux has these, and an older copy would keep its graphics and speech drivers from loading.
THE_SYSTEMS_OWN = ("libstdc++.so", "libgcc_s.so")
# GNU Readline is under the GPL, so it is left to the system too, with the library that it stands on.
THE_SYSTEMS_OWN += ("libreadline.so", "libtinfo.so")


def is_module(name):
    return name != "prism.libprism"  # A plain library, which only looks like a module.


work, packages = Path(workpath), contents.whole_packages()
scripts = {program: work / f"start-{program.name}.py" for program in contents.programs()}
for program, script in scripts.items():
    script.write_text(contents.script(program), encoding="utf-8")
icon = work / "tuxedo.ico"
icon.write_bytes(icon_files.ico())

found = Analysis(
    list(map(str, scripts.values())),
    hiddenimports=[
        "_cffi_backend",  # prism's compiled half imports it.
        *(module for package in packages for module in collect_submodules(package, is_module, "raise")),
    ],
    datas=[*contents.papers(), *(file for package in packages for file in collect_data_files(package))],
    binaries=[
        file
        for package in packages
        for file in collect_dynamic_libs(package, search_patterns=["*.dll", "*.pyd", "*.so"])
    ],
    excludes=[*contents.left_out(), "tkinter"],
)
modules = PYZ(found.pure)
hooks = [entry for entry in found.scripts if not entry[0].startswith("start-")]
programs = [
    EXE(
        modules,
        [*hooks, (script.stem, str(script), "PYSOURCE")],
        exclude_binaries=True,
        name=program.name,
        console=program.group == "console_scripts",
        icon=str(icon) if sys.platform == "win32" else None,
    )
    for program, script in scripts.items()
]
libraries = [entry for entry in found.binaries if not entry[0].startswith(THE_SYSTEMS_OWN)]
COLLECT(*programs, libraries, found.datas, name="Tuxedo")
