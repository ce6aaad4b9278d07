import argparse
import os
import platform
import sys
from importlib import import_module

PARTS = ("launch", "frames", "resources", "odds", "evenings", "matches", "cup", "lab", "rooms", "classes")


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.benchmark", description="Exits 1 if a target is missed."
    )
    parser.add_argument("--only", choices=PARTS, action="append")
    parts = parser.parse_args().only or PARTS
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
    needs_display = not set(parts) <= {"matches", "cup", "lab", "rooms", "classes"}
    if (
        needs_display
        and sys.platform == "linux"
        and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    ):
        parser.error("there is no display: run it under xvfb-run -s '-screen 0 1920x1080x24'")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Measure | Figure | Baseline | Target | Holds |\n|---|---|---|---|---|")
    missed = False
    for part in parts:
        for *cells, holds in import_module(f"tools.benchmark.{part}").measures():
            print(f"| {' | '.join(cells)} | {'yes' if holds else 'NO'} |", flush=True)
            missed |= not holds
    return missed


if __name__ == "__main__":
    sys.exit(main())
