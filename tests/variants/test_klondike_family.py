"""Klondike, Canfield, Yukon and Forty Thieves."""

import pytest

import cardtable as ct
from tests.core.playing import laid, legal, played, refusal, ruleset, shown, suit


def test_klondike_moves_runs_in_alternate_colours_and_turns_up_what_they_hid() -> None:
    session = laid("klondike", t1="2c | 7h 6c", t2="8s", t3="8d", t4="7d")
    assert legal(session) == {"7h-t2", "6c-t4", "7d-t2"}
    played(session, "7h-t2")
    assert (shown(session, "t1"), session.score) == ("2c", 5)


@pytest.mark.parametrize("game", ["klondike", "yukon"])
def test_only_kings_fill_spaces(game: str) -> None:
    session = laid(game, t1="2c | Kh Qs", t2="Qd")
    assert refusal(session, "Qd-t3") == "Only a king may fill an empty column."
    assert shown(played(session, "Kh-t3"), "t3") == "Kh Qs"


@pytest.mark.parametrize(("draw", "waste"), [(3, "2c 3c 4c"), (1, "2c")])
def test_klondike_draws_three_or_one(draw: int, waste: str) -> None:
    assert shown(played(laid("klondike", {"draw": draw}, stock="5c 4c 3c 2c"), "draw"), "waste") == waste


def test_klondikes_standard_score() -> None:
    session = laid("klondike", t1="3s", waste="2h Ah")
    assert [played(session, move).score for move in ("Ah-f1", "2h-t1", "2h-f1", "2h-t1")] == [10, 15, 25, 10]


@pytest.mark.parametrize(("draw", "used", "score"), [(3, 1, 30), (3, 2, 10), (1, 0, 0)])
def test_klondike_charges_for_redeals_but_not_below_zero(draw: int, used: int, score: int) -> None:
    session = laid("klondike", {"draw": draw}, waste="Ac", f1="Ah 2h 3h", redeals=used)
    assert played(session, "redeal").score == score


def test_vegas_scoring_pays_five_a_card_against_the_stake() -> None:
    session = laid("klondike", {"scoring": "vegas"}, t1="9d | Ah", t2="2s")
    assert [played(session, move).score for move in ("", "Ah-f1", "Ah-t2")] == [-52, -47, -52]


def test_klondike_is_lost_only_when_no_pass_can_offer_a_card() -> None:
    assert laid("klondike", t1="9d", waste="Ah 4c 5c").status == "lost"
    assert legal(laid("klondike", t1="9d", waste="4c 5c Ah 6c")) == {"redeal"}
    assert legal(laid("klondike", {"draw": 1}, t1="9d", waste="Ah 4c 5c")) == {"redeal"}


def test_canfield_founds_from_the_dealt_rank_round_the_corner() -> None:
    session = laid("canfield", f1="Kc", t1="Ac", t2="Kd", t3="Ah", t4="5s")
    assert refusal(session, "Ah-f2") == "Only kings can start a foundation."
    assert shown(played(session, "Ac-f1 Kd-f2"), "f1") == "Kc Ac"


def test_canfield_builds_kings_on_aces_and_moves_part_of_a_column() -> None:
    session = laid("canfield", f1="5c", t1="Ad Ks Qh", t2="Ah", t3="Kc", t4="9s")
    assert {"Ks-t2", "Qh-t3"} <= legal(session)


def test_canfield_fills_spaces_from_the_reserve_and_then_only_from_the_waste() -> None:
    session = laid("canfield", f1="5c", t1="6c", t2="8c", t3="Td", t4="Qd", reserve="7c", waste="2h")
    assert shown(played(session, "6c-f1"), "t1") == "7c"
    played(session, "7c-f1")
    assert refusal(session, "Td-t1") == "Only a card from the waste may fill an empty column."
    assert "2h-t1" in legal(session)


def test_yukon_moves_any_face_up_card_with_all_that_lie_on_it() -> None:
    session = played(laid("yukon", t1="3d | 7h Kc 2d", t2="8s"), "7h-t2")
    assert (shown(session, "t1"), shown(session, "t2")) == ("3d", "8s 7h Kc 2d")


def test_forty_thieves_builds_in_suit_one_card_at_a_time_in_one_pass() -> None:
    session = laid("forty-thieves", t1="7h 6h", t2="8h", t3="7s", waste="2c")
    assert refusal(session, "7h-t2") == "Cards move one at a time."
    assert "same suit" in refusal(session, "6h-t3")
    assert "no redeals are allowed" in refusal(session, "redeal")
    assert "6h@t1-t4" in legal(session)
    assert len(ruleset("forty-thieves").piles_of("foundation")) == 8


@pytest.mark.parametrize("game", ["klondike", "canfield", "yukon", "freecell", "beleaguered-castle"])
def test_foundations_go_up_in_suit_and_the_last_king_wins(game: str) -> None:
    session = laid(game, f1=suit("c"), f2=suit("d"), f3=suit("h"), f4=suit("s", "A23456789TJ"), t1="Ks", t2="Qs")
    with pytest.raises(ct.IllegalMove, match="built up by one rank"):
        session.play("Ks-f4")
    assert played(session, "Qs-f4 Ks-f4").status == "won"
