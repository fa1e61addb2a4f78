"""Safe moves, finishing by itself, and scores that cannot be farmed."""

from random import Random

import pytest

import cardtable as ct
from tests.core.playing import VARIED, laid, played, ruleset, suit

AUTO = {"autoplay": True}
HIDING = "Kc | Qd"  # keeps a game from being trivially won


def automatic(session: ct.Session, move: str) -> list[str]:
    session.play(move, assist=True)
    return [step.text for step in session.steps if step.automatic]


def test_safe_moves_are_made_only_when_asked_for() -> None:
    piles = {"t1": "2h Ah 5c", "t2": "9d Kd"}
    assert automatic(laid("freecell", **piles), "5c-c1") == []
    assert automatic(laid("freecell", AUTO, **piles), "5c-c1") == ["Ah-f1", "2h-f1"]


@pytest.mark.parametrize(("spades", "expected"), [("As", []), ("As 2s", ["3h-f1"])])
def test_a_card_stays_while_another_could_need_it(spades: str, expected: list[str]) -> None:
    session = laid("freecell", AUTO, t1="3h 9c", f1="Ah 2h", f2="Ac 2c", f3=spades)
    assert automatic(session, "9c-c1") == expected


@pytest.mark.parametrize(("diamonds", "expected"), [("Ad", []), ("Ad 2d 3d", ["5h-f1"])])
def test_a_card_stays_if_one_brought_back_could_need_it(diamonds: str, expected: list[str]) -> None:
    homes = {"f1": suit("h", "A234"), "f2": suit("c", "A234"), "f3": suit("s", "A234"), "f4": diamonds}
    assert automatic(laid("klondike", AUTO, t1="5h", t2=HIDING, stock="9c", **homes), "draw") == expected


def test_a_waste_drawn_in_threes_is_left_alone() -> None:
    assert automatic(laid("klondike", AUTO, t1=HIDING, stock="Ah"), "draw") == []
    assert automatic(laid("klondike", {**AUTO, "draw": 1}, t1=HIDING, stock="Ah"), "draw") == ["Ah-f1"]


@pytest.mark.parametrize(("second", "expected"), [("", []), ("Ah", ["2h@t1-f1"])])
def test_with_two_packs_a_card_waits_until_its_twin_has_a_place_too(second: str, expected: list[str]) -> None:
    assert automatic(laid("forty-thieves", AUTO, t1="2h", f1="Ah", f2=second, stock="9c"), "draw") == expected


def test_a_card_taken_off_a_foundation_is_not_snatched_back() -> None:
    assert automatic(laid("klondike", AUTO, t1="3c", t2=HIDING, f1="Ah 2h"), "2h-t1") == []


def nearly_won(game: str, options: dict[str, object] | None = None, **piles: str) -> ct.Session:
    homes = {"f1": suit("c"), "f2": suit("d"), "f3": suit("h"), "f4": suit("s", "A23456789")}
    return laid(game, options, **homes, **piles)


def test_a_trivially_won_game_finishes_and_one_undo_takes_it_all_back() -> None:
    session = nearly_won("freecell", t1="Qs Js Ts Ks")
    start = session.position
    assert automatic(session, "Ks-c1") == ["Ts-f4", "Js-f4", "Qs-f4", "Ks-f4"]
    assert session.status == "won"
    session.undo()
    assert session.position == start
    session.redo()
    assert session.status == "won"


def test_finishing_turns_the_stock_but_not_if_that_would_cost_points() -> None:
    assert played(nearly_won("klondike", {"draw": 1}, t1="Ts", stock="Ks Qs Js"), "Ts", assist=True).status == "won"
    assert automatic(nearly_won("klondike", {"draw": 1}, t1="Ts", waste="Js Ks Qs"), "Ts") == []


def test_a_game_with_a_face_down_card_is_not_finished_for_the_player() -> None:
    assert automatic(nearly_won("klondike", t1="Ks | Qs", t2="Js Ts"), "Ts") == []


def test_moves_are_never_added_without_assist() -> None:
    assert played(nearly_won("freecell", AUTO, t1="Qs Js Ts Ks"), "Ks-c1").status == "playing"


def test_moving_a_card_on_and_off_a_foundation_loses_points() -> None:
    session = laid("klondike", t1="3c 2h", f1="Ah")
    assert played(session, "2h-f1 2h-t1 2h-f1 2h-t1").score == 10 - 2 * 5


@pytest.mark.parametrize("game", VARIED)
def test_coming_back_to_a_position_never_raises_the_score(game: str) -> None:
    session, chance, scores = ct.Session(ruleset(game), 4), Random(4), {}
    while session.legal and len(session.moves) < 120:
        place = session.position.piles, session.position.buried
        assert session.score <= scores.get(place, session.score)
        scores[place] = session.score
        session.play(chance.choice(session.legal))
