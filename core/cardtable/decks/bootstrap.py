"""The script that a helper process runs: `python bootstrap.py foreman|painter`."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # A bare `cardtable` package: helpers get this very copy of the code, and skip importing the game engine.
    package = ModuleType("cardtable")
    package.__path__ = [str(Path(__file__).resolve().parents[1])]
    sys.modules["cardtable"] = package
    import_module(f"cardtable.decks.{sys.argv[1]}").main()
