import pytest

import cardtable as ct
from tests.core.playing import laid, played, refusal, ruleset, wander


def golf(**options: object) -> ct.Session:
    return played(ct.Session(ruleset("golf", **options), 1), "draw draw draw")


def test_a_new_move_drops_what_could_be_redone() -> None:
    session = golf()
    session.undo()
    session.undo()
    session.play("draw")
    assert (len(session.moves), session.can_redo) == (2, False)
    with pytest.raises(ct.IllegalMove, match="no move to redo"):
        session.redo()


def test_single_undo_is_disabled_until_another_move_is_made() -> None:
    session = golf(undo="single")
    session.undo()
    with pytest.raises(ct.IllegalMove, match="Only the last move"):
        session.undo()
    session.play("draw")
    assert session.can_undo


def test_undo_can_be_off_and_turned_on_in_play() -> None:
    session = golf(undo="off")
    with pytest.raises(ct.IllegalMove, match="turned off"):
        session.undo()
    session.prefer(undo="unlimited", wrap=True)
    assert session.can_undo
    assert session.options.model_dump()["wrap"] is False, "a rule cannot change during a game"


def test_a_bad_preference_gets_a_sentence() -> None:
    with pytest.raises(ct.CardtableError, match='undo cannot be "twice"'):
        golf().prefer(undo="twice")


def test_there_is_nothing_to_undo_at_the_deal_but_an_undone_move_still_counts() -> None:
    session = golf()
    session.rewind(0)
    assert (session.touched, session.moves) == (True, [])
    with pytest.raises(ct.IllegalMove, match="no move to undo"):
        session.undo()


def test_a_history_restores_the_cursor_the_redo_list_and_a_spent_undo() -> None:
    session = wander(ct.Session(ruleset("spider", undo="single"), 9), 0, 12)
    session.undo()
    again = ct.Session(session.ruleset, 9)
    again.restore(session.history)
    assert (again.steps, again.can_undo, again.can_redo) == (session.steps, False, True)


def test_a_history_that_does_not_replay_leaves_the_session_alone() -> None:
    session = golf()
    with pytest.raises(ct.MoveError):
        session.restore(ct.History(["draw", "nonsense"], 2))
    assert len(session.moves) == 3


def test_listeners_hear_of_changes_only() -> None:
    session, heard = golf(), []
    session.listeners.append(lambda changed: heard.append(len(changed.moves)))
    session.play("draw")
    refusal(session, "Jd")
    session.undo()
    session.redo()
    assert heard == [4, 3, 4]


def test_the_clock_runs_from_the_first_move_to_the_last() -> None:
    session = laid("golf", t1="9c 8c", waste="7h")
    running = [session.clock.running]
    for move in ("8c", "9c"):
        session.play(move)
        running.append(session.clock.running)
    assert running == [False, True, False]


def test_a_won_game_takes_no_more_moves_and_can_be_undone() -> None:
    session = played(laid("golf", t1="8c", waste="7h", stock="2c 3c"), "8c")
    assert session.breakdown == [("Cards played", 1), ("Stock bonus", 2)]
    assert refusal(session, "draw") == "The game is already won."
    session.undo()
    assert (session.status, session.score) == ("playing", 0)


@pytest.mark.parametrize("trouble", [ZeroDivisionError("oops"), SystemExit(3)])
def test_a_rule_that_fails_is_blamed_and_changes_nothing(trouble: BaseException) -> None:
    class Failing(ct.Draw):
        def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
            raise trouble

    def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
        stock = table.stock((0, 0))
        return ct.Rules([Failing(stock, table.waste((1, 0)))], goal=ct.Clear(stock))

    session = ct.Session(ct.Game("shaky", "Shaky", setup).ruleset(), 1)
    with pytest.raises(ct.PluginError, match=r"The game Shaky failed: .*\(test_session.py, line \d+\)"):
        session.play("draw")
    assert not session.touched


def test_the_tutor_never_implies_that_a_game_with_a_draw_is_over() -> None:
    assert laid("klondike", t1="5c", stock="9d").tutor == "No moves are open, but you can draw."
    assert laid("klondike", t1="2c | Kc").tutor == "1 move is open."
