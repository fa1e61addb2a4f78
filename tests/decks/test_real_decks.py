"""Other people's decks, which are kept beside the repository rather than in it."""

import zipfile
from pathlib import Path

import pytest
from PIL import ImageStat

from cardtable.decks import deck_problem, find_decks
from tests.decks import builders as b

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "decks"
DECKS = find_decks([FOLDER])

pytestmark = pytest.mark.skipif(not DECKS, reason="no real decks in ../shared/decks")


def test_real_decks_show_inked_white_cards(tmp_path):
    results = b.previews(DECKS, tmp_path)
    assert len(results) == len(DECKS)
    for name, preview in results.items():
        for card in b.cards_of(preview)[:3]:
            shades = ImageStat.Stat(card.convert("L").crop((3, 3, card.width - 3, card.height - 3)))
            assert 0.6 < card.width / card.height < 0.75, name
            assert shades.extrema[0][0] < 140 and shades.extrema[0][1] > 250, name


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.name)
def test_real_decks_are_valid_unpacked_wrapped_and_in_another_case(tmp_path, deck):
    with zipfile.ZipFile(deck.path) as archive:
        files = {f"wrap/{name.swapcase()}": archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    assert deck_problem(b.unpacked(tmp_path / "deck", files)) is None
