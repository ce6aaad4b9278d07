"""Takes the README's pictures from the real game: `python -m tools.screenshots`."""

import argparse
import os
from pathlib import Path

README_PICTURES = (
    *("faro", "banco-bank", "lobby", "keno", "squeeze", "den"),
    *("evening", "review", "cup-draw", "match", "lab", "room", "class-lesson"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", metavar="FOLDER", type=Path, help="save every screen there instead")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--mono", action="store_true")
    parser.add_argument("--high-contrast", action="store_true")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    import pygame

    from tools.tour import tour

    folder = args.all or Path(__file__).parents[1] / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    wide, high = map(int, args.size.split("x"))
    for name, driver in tour((wide, high), mono=args.mono, high_contrast=args.high_contrast):
        if args.all or name in README_PICTURES:
            pygame.image.save(driver.window.get_surface(), folder / f"{name}.png")


if __name__ == "__main__":
    main()
