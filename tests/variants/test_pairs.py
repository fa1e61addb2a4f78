"""Pyramid, Giza, King Tut and Apophis."""

import pytest

import cardtable as ct
from tests.core.playing import laid, legal, played, refusal, ruleset, shown


@pytest.mark.parametrize("game", ["pyramid", "giza", "king-tut", "apophis"])
def test_pairs_total_thirteen_and_kings_go_alone(game: str) -> None:
    assert ct.Session(ruleset(game), 1).score == -52
    session = laid(game, t16="7d", t22="6h", t25="7c", t26="Kd", t27="5c")
    assert legal(session) == {"6h+7c", "Kd"}
    assert session.tutor == "2 removals are open."
    assert refusal(session, "6h+7d") == "A card never pairs with one that covers it."
    assert refusal(session, "6h+5c") == "A pair must total 13: the 6 of hearts and the 5 of clubs make 11."
    assert "needs a partner" in refusal(session, "6h")
    assert "out of play" in refusal(played(session, "6h+7c"), "7d+6h")


def test_pyramids_turned_card_moves_to_the_waste_and_may_pair_with_it() -> None:
    session = played(laid("pyramid", t1="2c", stock="3d 7c 6h 9s"), "draw draw draw")
    assert (shown(session, "w1"), shown(session, "w2")) == ("7c", "9s 6h")
    played(session, "6h+7c")
    assert (shown(session, "w1"), shown(session, "w2")) == ("", "9s")
    assert refusal(session, "w1") == "There is no turned card."


def test_only_the_top_of_the_waste_is_available() -> None:
    assert refusal(laid("pyramid", t1="4c", w2="9s 2d 3d"), "4c+9s") == "Only the top card of a pile can be played."


def test_a_redeal_keeps_the_order_and_is_counted() -> None:
    session = played(laid("pyramid", t1="4c", w2="9s 2d", w1="3d"), "redeal draw draw draw")
    assert (shown(session, "w2"), shown(session, "w1"), session.view.redeals_left) == ("9s 2d", "3d", 2)


@pytest.mark.parametrize(("game", "limit"), [("pyramid", 3), ("apophis", 2)])
def test_redeals_run_out(game: str, limit: int) -> None:
    assert legal(laid(game, t1="4c", w2="9s 2d", redeals=limit - 1)) == {"redeal"}
    assert laid(game, t1="4c", w2="9s 2d", redeals=limit).status == "lost"


def test_a_dead_pyramid_ends_even_with_unlimited_redeals() -> None:
    unlimited = {"redeals": "unlimited"}
    assert laid("pyramid", unlimited, t1="4c", w2="6h 2d 7c").status == "lost"
    assert legal(laid("pyramid", unlimited, t1="4c", w2="6h 7c 2d")) == {"redeal"}


@pytest.mark.parametrize(("redeals", "bonus"), [(0, 50), (1, 20), (2, 10), (3, 0)])
def test_the_bonus_is_fixed_when_the_pyramid_goes_and_play_goes_on(redeals: int, bonus: int) -> None:
    session = played(laid("pyramid", t1="Kc", w2="Kd", redeals=redeals), "Kc")
    assert (session.status, session.score) == ("playing", bonus - 1)
    played(session, "redeal draw Kd" if redeals < 3 else "Kd")
    assert (session.status, session.score) == ("won", bonus)


def test_clearing_the_pyramid_wins_where_that_is_the_goal() -> None:
    assert played(laid("pyramid", {"goal": "pyramid"}, t1="Kc", stock="2d"), "Kc").status == "won"
    assert played(laid("king-tut", t1="Kc", stock="2d"), "Kc").status == "won"
    assert played(laid("apophis", t1="Kc", stock="2d"), "Kc").status == "playing"


def test_gizas_reserves_offer_their_top_cards() -> None:
    session = laid("giza", t1="6h", r1="7c 4d", r8="9s")
    assert legal(session) == {"4d+9s"}
    assert (played(session, "4d+9s 6h+7c").status, session.score) == ("won", 50)


def test_king_tut_draws_three_and_only_the_third_is_available() -> None:
    session = played(laid("king-tut", t1="4c", stock="5d 9s 3d 2d", redeals=40), "draw")
    assert (shown(session, "waste"), legal(session)) == ("2d 3d 9s", {"4c+9s", "draw"})
    assert legal(played(session, "draw")) == {"redeal"}
    assert laid("king-tut", t1="4c", waste="9s 2d 3d").status == "lost"


def test_apophis_deals_to_three_wastes_whose_tops_pair() -> None:
    session = played(laid("apophis", t1="4c", stock="2d 7c 3d 6h"), "draw")
    assert [shown(session, name) for name in ("w1", "w2", "w3")] == ["6h", "3d", "7c"]
    assert legal(session) == {"6h+7c", "draw"}


def test_apophis_is_not_lost_while_a_later_pass_would_pair_cards() -> None:
    piles = {"t1": "Ac", "w1": "6h 2d 2h 7c", "w2": "3c 3d 3h 2s", "w3": "4c 4s 4d 4h"}
    assert laid("apophis", **piles, redeals=1).status == "lost"
    assert legal(laid("apophis", **piles)) == {"redeal"}
