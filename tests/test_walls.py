import re
from pathlib import Path

from cardtable import Catalog

ROOT = Path(__file__).parents[1]


def test_no_front_end_names_a_game():
    names = [name for game in Catalog().games.values() for name in (game.id, game.name)]
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b", re.IGNORECASE)
    sources = list((ROOT / "frontends").rglob("*.py"))
    # "pyramid" is also the name of a shape, but never as a string or with a capital.
    found = {
        (path.name, match[0])
        for path in sources
        for match in pattern.finditer(path.read_text(encoding="utf-8"))
        if match[0] != "pyramid" or match.string[match.start() - 1] in "\"'"
    }
    assert len(sources) > 50
    assert not found
