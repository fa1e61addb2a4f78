"""Command line: redraw every bundled deck."""

import argparse
from pathlib import Path

from .archive import DECKS_FOLDER, write_zip
from .decks import DECKS, draw_deck


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.draw_decks", description="Draw the bundled card decks.")
    parser.add_argument("folder", nargs="?", type=Path, default=DECKS_FOLDER, help="where the zips go (default: Decks)")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for deck in DECKS:
        target = folder / f"{deck.name}.zip"
        write_zip(target, draw_deck(deck))
        print(target)


if __name__ == "__main__":
    main()
