"""What an author is told about the usual mistakes in a game's declaration."""

from collections.abc import Callable
from typing import Any

import pytest

import cardtable as ct
from cardtable.testing import arrange
from tests.core.playing import laid, pile, ruleset, shown


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda table, stock: None, "must return Rules, not NoneType"),
        (lambda table, stock: ct.Rules([ct.Draw], goal=ct.Clear(stock)), "must be a Rule or an Effect"),
        (lambda table, stock: ct.Rules([], goal=stock), "must be a Goal"),
        (lambda table, stock: ct.Rules([], goal=ct.Clear(stock), scoring=[5]), "must be a Term"),
        (lambda table, stock: ct.Rules([], goal=ct.Clear(stock), tutor="no"), "two phrases"),
        (lambda table, stock: ct.Clear("stock"), "expected a pile"),
        (lambda table, stock: table.use_pack(suits="xyz"), "suits out of 'cdhs'"),
        (lambda table, stock: table.deal(table.cells(2, (1, 0)), [1]), "1 counts were given for 2 piles"),
        (lambda table, stock: table.place("Ax", stock), "does not name one card"),
        (
            lambda table, stock: table.deal(stock, 53) or ct.Rules([], goal=ct.Clear(stock)),
            "53 cards from a pack of 52",
        ),
        (lambda table, stock: table.deal(stock, 1, face_down=2) or ct.Rules([], goal=ct.Clear(stock)), "face down"),
        (lambda table, stock: ct.Build(stock, stock, by="rank"), "Build takes by in"),
    ],
)
def test_a_mistake_in_setup_is_explained(mistake: Callable[[ct.Table, ct.Pile], Any], told: str) -> None:
    game = ct.Game("mine", "Mine", lambda table, options: mistake(table, table.stock((0, 0))))
    with pytest.raises(ct.PluginError, match=f"The game Mine failed: .*{told}"):
        game.ruleset()


@pytest.mark.parametrize(
    "fault", [{"id": "My Game"}, {"name": " "}, {"setup": None}, {"options": dict}, {"help": None}, {"version": "2"}]
)
def test_a_game_checks_what_it_is_given(fault: dict[str, Any]) -> None:
    with pytest.raises((TypeError, ValueError)):
        ct.Game(**{"id": "mine", "name": "Mine", "setup": print, **fault})


def test_a_hand_written_rule_can_turn_cards_down_and_remember_things() -> None:
    session = laid("klondike", t1="2c 3c 4c")
    position = session.position.with_face_down(pile(session, "t1"), 2).with_redeal().with_extra("note")
    assert shown(ct.Session(session.ruleset, 1, start=position), "t1") == "# # 4c"
    assert (position.redeals, position.extra, session.position.extra) == (1, "note", None)


def test_arrange_puts_the_rest_where_it_is_told_and_refuses_what_cannot_be() -> None:
    session = arrange(ruleset("klondike"), t1="2c | 3c", stock="4c", rest="stock")
    assert session.position.total(session.ruleset.piles) == 52
    assert str(session.position.top(pile(session, "stock"))) == "4c"
    with pytest.raises(ct.CardtableError, match='no pile "t8"'):
        arrange(ruleset("klondike"), t8="2c")
    with pytest.raises(ct.CardtableError, match="no 2c left"):
        arrange(ruleset("klondike"), t1="2c 2c")
