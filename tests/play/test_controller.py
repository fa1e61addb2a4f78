import pytest

import cardtable as ct
from tests.core.playing import VARIED, laid, pile, ruleset, shown, wander


class Player:
    def __init__(self, session: ct.Session) -> None:
        self.session, self.controller = session, ct.Controller(session)

    def pick(self, name: str, size: int = 1) -> ct.Pick:
        return ct.Pick(pile(self.session, name), size)

    def click(self, name: str, size: int = 1, **how: bool) -> str | None:
        return self.session.moves[-1] if self.controller.click(self.pick(name, size), **how) else None


def pyramid() -> Player:
    return Player(laid("pyramid", t16="2c", t22="6h", t23="7c", t24="Kd", t25="9s", stock="4d"))


def test_a_pair_is_two_clicks_and_a_king_one() -> None:
    player = pyramid()
    assert player.click("t22") is None
    assert player.controller.selected == player.pick("t22")
    assert [player.click("t23"), player.click("t24"), player.controller.selected] == ["6h+7c", "Kd", None]


def test_clicking_the_selected_card_again_lets_it_go() -> None:
    player = pyramid()
    assert [player.click("t22"), player.click("t22"), player.controller.selected] == [None, None, None]


@pytest.mark.parametrize(("second", "rule"), [("t25", "must total 13"), ("t16", "one that covers it")])
def test_a_wrong_second_card_is_refused_and_clears_the_selection(second: str, rule: str) -> None:
    player = pyramid()
    player.click("t22")
    with pytest.raises(ct.IllegalMove, match=rule):
        player.click(second)
    assert player.controller.selected is None


def test_a_covered_card_can_be_neither_selected_nor_lifted() -> None:
    player = pyramid()
    assert not player.controller.can_lift(player.pick("t16"))
    with pytest.raises(ct.IllegalMove, match="still covered"):
        player.click("t16")


def test_undo_drops_the_selection() -> None:
    player = pyramid()
    player.click("t24")
    player.click("t22")
    player.session.undo()
    assert player.controller.selected is None


def test_the_stock_draws_then_redeals_then_says_why_not() -> None:
    player = Player(laid("pyramid", {"redeals": 1}, t22="9h", t23="Kc", stock="4d"))
    assert [player.click("stock") for _ in range(3)] == ["draw", "redeal", "draw"]
    with pytest.raises(ct.IllegalMove, match="no redeals are left"):
        player.click("stock")


def test_a_click_prefers_a_foundation_then_a_column_then_a_cell() -> None:
    player = Player(
        laid("freecell", t1="9c 5d 2h", t2="3s", t3="Kc 6c", f1="Ah", **{f"t{n}": f"{n}h" for n in (4, 5, 6, 7, 8)})
    )
    assert [player.click("t1") for _ in range(3)] == ["2h-f1", "5d-t3", "9c-c1"]


def test_spider_clicks_prefer_the_same_suit() -> None:
    assert Player(laid("spider", t1="7h", t2="8s", t3="8h")).click("t1") == "7h@t1-t3"


def test_the_keyboard_can_choose_a_worse_place() -> None:
    player = Player(laid("klondike", t1="2h", t2="3s", f1="Ah", t3="9c | 5c"))
    assert player.click("t1", choose_target=True) is None
    assert set(map(str, player.controller.targets(player.pick("t1")))) == {"f1", "t2"}
    assert player.click("t2") == "2h-t2"


def test_a_click_does_not_shuffle_a_card_between_cells_but_a_drag_may() -> None:
    columns = {f"t{number}": f"{number + 1}c" for number in range(1, 9)}
    player = Player(laid("freecell", c1="Ks", **columns))
    with pytest.raises(ct.IllegalMove, match="The king of spades has nowhere better to go"):
        player.click("c1")
    player.controller.drop(player.pick("c1"), pile(player.session, "c2"))
    assert shown(player.session, "c2") == "Ks"


def test_a_run_is_dragged_whole_and_dropping_it_back_does_nothing() -> None:
    player = Player(laid("klondike", t1="2c | 7h 6c", t2="8s"))
    run = player.pick("t1", 2)
    assert player.controller.can_lift(run)
    assert not player.controller.can_lift(player.pick("t1", 3))
    assert player.controller.playable() == {run}
    assert player.controller.drop(run, run.pile) is None
    player.controller.drop(run, pile(player.session, "t2"))
    assert (shown(player.session, "t1"), shown(player.session, "t2")) == ("2c", "8s 7h 6c")


@pytest.mark.parametrize("game", VARIED)
def test_every_legal_move_can_be_made_by_pointing(game: str) -> None:
    session = wander(ct.Session(ruleset(game), 2), 2, 3)
    controller, count = ct.Controller(session), len(session.moves)
    for move in session.legal[:12]:
        pick = ct.Pick(move.source, move.size or 1)
        by_click = move.rule.gesture in ("tap", "pile")
        assert (controller.click(pick) if by_click else controller.drop(pick, move.target)) == move
        session.rewind(count)


def test_runs_are_not_mentioned_where_only_the_top_card_can_be_taken() -> None:
    player = Player(laid("klondike", waste="9h 8s", t1="Tc"))
    with pytest.raises(ct.IllegalMove, match="Only the top card of the waste can be played"):
        player.controller.drop(player.pick("waste", 2), pile(player.session, "t1"))


def test_a_click_never_takes_a_card_off_a_foundation_but_a_drag_does() -> None:
    player = Player(laid("klondike", f1="Ah 2h", t1="3s"))
    for point in (player.controller.click, player.controller.select):
        with pytest.raises(ct.IllegalMove, match="Drag it"):
            point(player.pick("f1"))
    assert player.controller.drop(player.pick("f1"), pile(player.session, "t1"))


def test_sending_home_stops_at_a_blocked_card_and_is_undone_as_one_move() -> None:
    player = Player(laid("klondike", t1="9c | 2h Ah", t2="3h 9d", t3="Ts"))
    player.controller.send_home()
    assert shown(player.session, "f1") == "Ah 2h"
    with pytest.raises(ct.IllegalMove, match="No card can go"):
        player.controller.send_home()
    player.session.undo()
    assert player.session.moves == []
