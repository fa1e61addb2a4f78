"""Games that differ from a better-known one only in the shape of the deal, or in what may be built and drawn."""

import re
from pathlib import Path

import pytest

import cardtable as ct
from tests.core.playing import SHIPPED, laid, legal, played, ruleset, shown

# Each column's face-down and face-up cards, and how many cards start in the stock, the cells and the foundations.
DEALS = {
    "athena": ("2+2 " * 7, 24, 0, 0),
    "aunt-mary": ("0+6 1+5 2+4 3+3 4+2 5+1", 16, 0, 0),
    "double-klondike": ("0+1 1+1 2+1 3+1 4+1 5+1 6+1 7+1 8+1", 59, 0, 0),
    "gargantua": ("0+1 1+1 2+1 3+1 4+1 5+1 6+1 7+1 8+1", 59, 0, 0),
    "gold-mine": ("0+0 " * 7, 52, 0, 0),
    "saratoga": ("0+1 0+2 0+3 0+4 0+5 0+6 0+7", 24, 0, 0),
    "westcliff": ("2+1 " * 10, 22, 0, 0),
    "whitehead": ("0+1 0+2 0+3 0+4 0+5 0+6 0+7", 24, 0, 0),
    "australian-patience": ("0+4 " * 7, 24, 0, 0),
    "odessa": ("3+3 3+5 3+5 3+5 3+5 3+5 3+3", 0, 0, 0),
    "ten-across": ("0+5 1+4 2+3 3+2 4+1 4+1 3+2 2+3 1+4 0+5", 0, 2, 0),
    "big-spider": ("5+1 " * 13, 78, 0, 0),
    "mrs-mop": ("0+8 " * 13, 0, 0, 0),
    "spiderette": ("0+1 1+1 2+1 3+1 4+1 5+1 6+1", 24, 0, 0),
    "will-o-the-wisp": ("2+1 " * 7, 31, 0, 0),
    "american-canister": ("0+6 0+6 0+7 0+7 0+7 0+7 0+6 0+6", 0, 0, 0),
    "fortress": ("0+6 0+6 " + "0+5 " * 8, 0, 0, 0),
    "siegecraft": ("0+6 " * 8, 0, 0, 4),
    "streets-and-alleys": ("0+7 " * 4 + "0+6 " * 4, 0, 0, 0),
    "stronghold": ("0+7 " * 4 + "0+6 " * 4, 0, 0, 0),
    "forecell": ("0+6 " * 8, 0, 4, 0),
}

# With these piles and no other cards: the moves that are allowed, and some that are not.
EIGHTS = {"t1": "7h", "t2": "8h", "t3": "8d", "t4": "8s", "t5": "6h"}
BURIED = {"t1": "7h 2c", "t2": "8h", "t3": "8s", "t4": "3d Ks"}
RUNS = {"t1": "2c 7h 6h", "t2": "2d 7s 6d", "t3": "8d", "t4": "8c"}
MOVES = {
    "thumb-and-pouch": (EIGHTS, "7h-t3 7h-t4 7h-t7", "7h-t2"),
    "trigon": (EIGHTS, "7h-t2", "7h-t3 7h-t4 7h-t7"),
    "whitehead": (EIGHTS, "7h-t2 7h-t3 7h-t7", "7h-t4"),
    "westcliff": (EIGHTS, "7h-t4 7h-t7", "7h-t2"),
    "gold-mine": (EIGHTS, "7h-t4 7h-t7", "7h-t2"),
    "aunt-mary": (EIGHTS, "7h-t4", "7h-t2 7h-t6"),
    "alaska": (EIGHTS, "7h-t2 7h-t5", "7h-t3 7h-t4 7h-t7"),
    "russian-solitaire": (BURIED, "7h-t2 Ks-t7", "7h-t3 7h-t7"),
    "odessa": (BURIED, "7h-t2 Ks-t7", "7h-t3 7h-t7"),
    "australian-patience": (BURIED, "7h-t2 Ks-t7", "7h-t3 7h-t7"),
    "ten-across": (BURIED, "7h-t2 Ks-t7 2c-c1", "7h-t3 7h-t7 7h-c1"),
    "wasp": (BURIED, "7h-t2 7h-t7", "7h-t3"),
    "big-spider": (RUNS, "7h-t3 7h-t4", "7s-t3"),
    "mrs-mop": (RUNS, "7h-t3 7h-t4", "7s-t3"),
    "spiderette": (RUNS, "7h-t3 7h-t4", "7s-t3"),
    "will-o-the-wisp": (RUNS, "7h-t3 7h-t4", "7s-t3"),
    "american-canister": (RUNS, "7s-t3 7s-t7", "7s-t4 7h-t4"),
    "fortress": (EIGHTS, "7h-t2 7h-t5 7h-t7", "7h-t3 7h-f1"),
    "chessboard": (EIGHTS, "7h-t2 7h-t5 7h-f1", "7h-t3"),
    "streets-and-alleys": (EIGHTS, "7h-t2 7h-t4 7h-t7", "7h-t5"),
    "stronghold": (EIGHTS, "7h-t2 7h-t4 7h-cell", "7h-t5"),
    "siegecraft": (EIGHTS, "7h-t2 7h-t4 7h-cell", "7h-t5"),
    "forecell": (BURIED, "Ks-t7 2c-c1", "2c-t7"),
}

# The cards in each draw, and the passes through the stock.
STOCKS = {
    "aunt-mary": (1, 1),
    "gargantua": (1, 2),
    "gold-mine": (3, 1),
    "thumb-and-pouch": (1, 1),
    "westcliff": (1, 1),
    "whitehead": (1, 1),
    "australian-patience": (1, 1),
}


@pytest.mark.parametrize("game", DEALS)
def test_the_deal_has_its_shape(game):
    session, (columns, *elsewhere) = ct.Session(ruleset(game), 1), DEALS[game]
    seen = [session.view.piles[pile] for pile in session.ruleset.piles_of("tableau")]
    assert [f"{cards.count(None)}+{len(cards) - cards.count(None)}" for cards in seen] == columns.split()
    roles = "stock", "cell", "foundation"
    assert [session.position.total(session.ruleset.piles_of(role)) for role in roles] == elsewhere


@pytest.mark.parametrize("game", MOVES)
def test_it_builds_by_its_own_rule(game):
    piles, allowed, refused = MOVES[game]
    for move in allowed.split():
        assert len(played(laid(game, **piles), move).moves) == 1
    for move in refused.split():
        with pytest.raises(ct.IllegalMove):
            laid(game, **piles).play(move)


@pytest.mark.parametrize("game", STOCKS)
def test_it_goes_through_the_stock_by_its_own_rule(game):
    session = played(ct.Session(ruleset(game), 1), "draw")
    drawn = len(shown(session, "waste").split())
    while (turns := legal(session) & {"draw", "redeal"}) and session.position.redeals < 3:
        session.play(*turns)
    assert (drawn, session.position.redeals + 1) == STOCKS[game]


def test_every_game_is_named_in_the_tests_of_rules():
    texts = (path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    assert set(SHIPPED) - {name for text in texts for name in re.findall(r'"([a-z0-9-]+)"', text)} == set()
