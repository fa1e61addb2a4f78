"""Spider, Scorpion and Simple Simon."""

from collections import Counter

import pytest

import cardtable as ct
from tests.core.playing import laid, legal, played, refusal, ruleset, shown, suit

KING_TO_TWO = "KQJT98765432"


@pytest.mark.parametrize("game", ["spider", "simple-simon"])
def test_any_suit_builds_but_only_one_suit_moves_together(game: str) -> None:
    session = laid(game, t1="7h 6c", t2="8s", t3="7d 6d")
    assert "run down in one suit" in refusal(session, "7h-t2")
    assert shown(played(session, "7d-t2 6c-t4"), "t2") == "8s 7d 6d"


@pytest.mark.parametrize(("game", "score"), [("spider", 599), ("simple-simon", 100), ("scorpion", 105)])
def test_a_whole_suit_leaves_by_itself(game: str, score: int) -> None:
    session = played(laid(game, t1=f"4c | {suit('h', KING_TO_TWO)}", t2="Ah"), "Ah-t1")
    assert (shown(session, "t1"), shown(session, "f1"), session.score) == ("4c", suit("h"), score)


def test_a_mixed_run_stays() -> None:
    assert shown(played(laid("spider", t1=suit("h", KING_TO_TWO), t2="As"), "As-t1"), "f1") == ""


@pytest.mark.parametrize("game", ["scorpion", "simple-simon"])
def test_the_last_suit_wins(game: str) -> None:
    session = laid(game, f1=suit("c"), f2=suit("d"), f3=suit("s"), t1=suit("h", KING_TO_TWO), t2="Ah")
    assert played(session, "Ah-t1").status == "won"


@pytest.mark.parametrize("suits", [4, 2, 1])
def test_spider_has_two_packs_of_so_many_suits(suits: int) -> None:
    faces = Counter(map(str, ruleset("spider", suits=suits).deal(1).cards))
    assert (len(faces), set(faces.values())) == (13 * suits, {8 // suits})


def test_spider_deals_a_card_to_every_column_five_times() -> None:
    session = played(ct.Session(ruleset("spider"), 1), "draw")
    assert tuple(map(session.position.top, session.ruleset.piles_of("tableau"))) == session.deal.cards[54:64]
    assert refusal(played(session, "draw " * 4), "draw") == "The stock is empty."


def test_spider_does_not_deal_onto_an_empty_column() -> None:
    assert "Every column must hold a card" in refusal(laid("spider", t1="Kc", rest="stock"), "draw")


def test_scorpion_builds_in_suit_with_any_face_up_card_and_kings_to_spaces() -> None:
    moves = legal(laid("scorpion", t1="7h Kc 2d", t2="8h", t3="8d"))
    assert moves == {"7h-t2", "Kc-t4", "Kc-t5", "Kc-t6", "Kc-t7"}


def test_scorpions_stock_goes_to_the_first_three_columns_even_if_empty() -> None:
    session = played(laid("scorpion", t2="9c", stock="4d 3d 2d"), "draw")
    assert [shown(session, name) for name in ("t1", "t2", "t3", "t4")] == ["2d", "9c 3d", "4d", ""]
