"""FreeCell, Baker's Game, Eight Off, Seahaven Towers and Beleaguered Castle."""

import pytest

import cardtable as ct
from tests.core.playing import laid, legal, played, refusal, ruleset

RUN = "Kc Qh Jc Th 9c 8h 7c 6h 5c 4h 3c 2h"
FILLERS = ["2d", "3d", "4d", "5d", "6d", "7d", "8d", "9d", "Td", "Jd", "Qd", "2s", "3s", "4s"]


def crowded(game: str, free_cells: int, spaces: int, **piles: str) -> ct.Session:
    """With just this many cells and columns left empty: the last of each."""
    rules = ruleset(game)
    cells, columns = rules.piles_of("cell"), rules.piles_of("tableau")
    full = [*cells[: len(cells) - free_cells], *columns[len(piles) : len(columns) - spaces]]
    return laid(game, **piles, **{each.name: card for each, card in zip(full, FILLERS, strict=False)})


@pytest.mark.parametrize(("cells", "spaces", "longest"), [(0, 1, 1), (3, 1, 4), (1, 2, 4), (2, 3, 12), (0, 4, 8)])
def test_a_run_moves_to_a_space_as_far_as_the_other_free_places_allow(cells: int, spaces: int, longest: int) -> None:
    session = crowded("freecell", cells, spaces, t1=RUN)
    assert max(move.size for move in session.legal if str(move.target) == "t8") == longest


def test_a_run_that_is_too_long_is_told_how_much_room_there_is() -> None:
    piles = {"t1": "Jc Th 9c 8h", "t2": "Qh"}
    assert "Jc-t2" in legal(crowded("freecell", 1, 1, **piles))
    assert "room to move only 3 cards" in refusal(crowded("freecell", 2, 0, **piles), "Jc-t2")


def test_a_cell_holds_one_card_and_none_comes_back_from_a_foundation() -> None:
    session = played(laid("freecell", t1="3s 9c 8h", f1="Ah 2h"), "8h-c1")
    assert refusal(session, "9c-c1") == "A cell holds only one card."
    assert "cannot go from foundation 1" in refusal(played(session, "9c-c2"), "2h-t1")


@pytest.mark.parametrize("game", ["freecell", "bakers-game"])
@pytest.mark.parametrize("cells", [0, 1, 6])
def test_the_number_of_cells_is_an_option(game: str, cells: int) -> None:
    session = ct.Session(ruleset(game, cells=cells), 1)
    assert all(move.target is not None for move in session.legal)
    assert len({move.target for move in session.legal if move.target.role == "cell"}) == cells


@pytest.mark.parametrize(
    ("game", "builds", "any_to_a_space"),
    [
        ("freecell", {"t3"}, True),
        ("bakers-game", {"t2"}, True),
        ("eight-off", {"t2"}, False),
        ("seahaven-towers", {"t2"}, False),
        ("beleaguered-castle", {"t2", "t3", "t4"}, True),
    ],
)
def test_what_builds_and_what_fills_a_space(game: str, builds: set[str], any_to_a_space: bool) -> None:
    moves = legal(laid(game, t1="7h", t2="8h", t3="8s", t4="8d", t5="2c Kc"))
    assert {name for name in ("t2", "t3", "t4", "t5") if f"7h-{name}" in moves} == builds
    assert ("7h-t6" in moves, "Kc-t6" in moves) == (any_to_a_space, True)


@pytest.mark.parametrize("game", ["eight-off", "seahaven-towers"])
def test_spaces_that_take_only_kings_do_not_lengthen_a_run(game: str) -> None:
    piles = {"t1": "9h 8h 7h", "t2": "Th"}
    assert "9h-t2" in legal(crowded(game, 2, 3, **piles))
    assert "only 2 cards" in refusal(crowded(game, 1, 3, **piles), "9h-t2")


def test_beleaguered_castle_moves_single_cards() -> None:
    assert refusal(laid("beleaguered-castle", t1="9h 8h", t2="Tc"), "9h-t2") == "Cards move one at a time."


def test_freecell_is_lost_when_nothing_can_move() -> None:
    assert crowded("freecell", 0, 0, t1="Kd").status == "lost"
