"""Piramide, TriPeaks, Golf and Black Hole."""

import pytest

import cardtable as ct
from tests.core.playing import laid, legal, played, refusal, ruleset, shown


def test_piramide_plays_uncovered_neighbours_in_either_direction() -> None:
    session = laid("piramide", t16="6d", t22="8c", t23="7s", t28="2c", waste="7h", stock="Kd")
    assert legal(session) == {"8c", "draw"}
    assert "still covered" in refusal(session, "6d")
    assert "not one rank above or below the 7 of hearts" in refusal(session, "7s")
    assert "still covered" in refusal(played(session, "8c"), "6d")
    assert (played(session, "7s 6d").score, shown(session, "waste")) == (3, "7h 8c 7s 6d")


def test_piramide_needs_a_draw_before_the_first_discard() -> None:
    session = ct.Session(ruleset("piramide"), 1)
    assert legal(session) == {"draw"}
    assert "Draw a card first" in refusal(session, "Qh")


def test_piramides_tutor_counts_cards() -> None:
    assert laid("piramide", t22="Qc", t23="Qh", waste="Kd", stock="2c").tutor == "2 pyramid cards can be discarded."
    assert laid("piramide", t22="Qc", waste="Kd").tutor == "1 pyramid card can be discarded."


def test_the_last_card_drawn_can_still_be_played_on() -> None:
    session = played(laid("piramide", t22="8c", t23="2c", stock="7h"), "draw")
    assert session.status == "playing"
    assert played(session, "8c").status == "lost"


def test_piramide_scores_cards_and_the_stock_at_a_win() -> None:
    session = played(laid("piramide", {"card_points": 5, "stock_bonus": 3}, t1="8c", waste="7h", stock="2c 3c"), "8c")
    assert (session.status, session.score) == ("won", 11)


@pytest.mark.parametrize(("waste", "moves"), [("7h 2c Kd", {"redeal"}), ("5h 2c Kd", set())])
def test_piramide_offers_a_redeal_only_if_a_discard_neighbours_an_uncovered_card(waste: str, moves: set[str]) -> None:
    session = laid("piramide", {"redeals": "unlimited"}, t22="8c", t16="4c", waste=waste)
    assert legal(session) == moves
    assert not moves or shown(played(session, "redeal draw"), "waste") == "7h"


def test_elevator_turns_a_card_up_once_it_is_uncovered() -> None:
    session = laid("piramide", {"face_down": True}, t16="2d", t22="8c", t23="9c", waste="7h")
    assert [shown(played(session, move), "t16") for move in ("8c", "9c")] == ["#", "2d"]


@pytest.mark.parametrize(
    ("game", "wraps"), [("piramide", True), ("tripeaks", True), ("golf", False), ("black-hole", True)]
)
def test_ace_and_king_are_neighbours_as_the_game_and_its_option_say(game: str, wraps: bool) -> None:
    piles = {"t1": "Ac", "foundation" if game == "black-hole" else "waste": "Kd"}
    assert bool(laid(game, **piles).legal) == wraps
    assert bool(laid(game, {"wrap": not wraps}, **piles).legal) != wraps


def test_golf_lets_a_queen_on_a_king_and_has_one_pass() -> None:
    session = laid("golf", t1="Qh Qc", waste="Kd")
    assert "Only the top card" in refusal(session, "Qh")
    assert played(session, "Qc").status == "lost"


def test_tripeaks_cards_are_each_covered_by_two() -> None:
    peaks = ruleset("tripeaks").piles_of("tableau")
    first_cover = [3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27)]
    assert [each.covered_by for each in peaks] == [(index, index + 1) for index in first_cover] + [()] * 10


def test_tripeaks_rewards_runs_and_a_draw_ends_one() -> None:
    session = laid("tripeaks", t19="8c", t20="9c", t21="Tc", t22="2c", waste="7h", stock="3d")
    assert [played(session, move).score for move in ("8c", "9c", "Tc", "draw", "2c")] == [1, 3, 6, 6, 67]


def test_black_hole_is_won_when_the_fans_are_gone() -> None:
    session = played(laid("black-hole", t1="Kc Ad", t17="2h", foundation="As"), "2h Ad Kc")
    assert (session.status, session.score) == ("won", 3)
