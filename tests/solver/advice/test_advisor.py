import datetime
import os
import random
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

import cardtable as ct
from cardtable.solver import Advisor, solve
from tests.solver.plugin_files import plugin_game
from tests.solver.small_games import replays, ruleset_of, shipped
from tests.solver.test_general import OtherColour, accordion, altered
from tests.workers.watching import bracket_messages, is_running, linux_only, until

WINNABLE, UNWINNABLE = 1, 3  # deals of Piramide


@pytest.fixture(scope="module")
def advisor():
    with closing(Advisor(None, seconds=60)) as advisor:
        yield advisor


def session_of(name, deal, **options):
    return ct.Session(shipped(name).ruleset(**options), deal)


def worker_pid(advisor):
    process = advisor._scheduler.worker.process
    return process and process.pid


def test_no_process_starts_until_one_is_needed():
    with closing(Advisor(None)) as advisor:
        query = advisor.next_deal(shipped("piramide").ruleset())
        assert query.done and query.result[1:] == (False, "") and query.result.deal.number
        assert worker_pid(advisor) is None


def test_an_idle_worker_is_ended_and_another_answers_the_next_question(monkeypatch):
    monkeypatch.setattr("cardtable.solver.advice.scheduler._IDLE_SECONDS", 0.05)
    with closing(Advisor(None, seconds=60)) as advisor:
        assert advisor.verdict(session_of("piramide", WINNABLE)).wait().verdict == "winnable"
        until(lambda: worker_pid(advisor) is None)
        assert advisor.verdict(session_of("piramide", UNWINNABLE)).wait().verdict == "unwinnable"


def test_verdicts(advisor):
    assert advisor.verdict(session_of("piramide", WINNABLE)).wait() == ("winnable", "This game can be won.")
    lost = session_of("piramide", UNWINNABLE)
    assert advisor.verdict(lost).wait().verdict == "unwinnable"
    lost.play("draw")
    assert advisor.verdict(lost).done
    assert advisor.solution(lost).wait()[:2] == ("unwinnable", [])


@pytest.mark.parametrize(
    ("name", "deal", "options"),
    [
        ("piramide", WINNABLE, {}),
        ("pyramid", 2, {"redeals": "unlimited"}),
        ("freecell", 1, {"autoplay": True}),
        ("klondike", 3, {"autoplay": True, "draw": 1}),
        ("klondike", 6, {"autoplay": True}),
    ],
)
def test_following_hints_wins_with_no_further_search(advisor, name, deal, options):
    session, rng = session_of(name, deal, **options), random.Random(0)
    assert advisor.hint(session).wait().sure
    while session.status == "playing":
        query = advisor.hint(session)
        assert query.done and query.result.sure and len(session.moves) < 500
        session.play(query.result.move, assist=True)
        if rng.random() < 0.2:
            session.undo()
    assert session.status == "won" and advisor.hint(session).result.move is None


def test_the_solution_runs_from_the_present_position(advisor):
    session = session_of("pyramid", 2)
    session.play("draw")
    assert replays(session.ruleset, session.deal, ["draw", *advisor.solution(session).wait().moves])


def test_a_session_may_start_from_any_position(advisor):
    ruleset = shipped("piramide").ruleset()
    session = ct.Session(ruleset, UNWINNABLE, start=ruleset.start(ruleset.deal(WINNABLE)))
    assert advisor.verdict(session).wait().verdict == "winnable"


def test_guesses_say_so_and_end_rather_than_loop(advisor):
    ruleset = ruleset_of(altered(OtherColour, "unlimited", 5, 3))
    session = ct.Session(ruleset, next(n for n in range(1, 50) if solve(ruleset, n).verdict == "unwinnable"))
    while (hint := advisor.hint(session).wait()).move:
        assert not hint.sure and "guess" in hint.message and "cannot be won" in hint.message
        session.play(hint.move)
        assert len(session.moves) < 300
    assert session.moves and hint.message == "No useful moves are left."


def test_out_of_time_is_unknown_and_still_gives_a_move():
    with closing(Advisor(None, seconds=1e-6)) as advisor:
        session = session_of("black-hole", 80)
        hint = advisor.hint(session).wait()
        assert hint.move in session.legal and not hint.sure and "guess" in hint.message
        assert advisor.verdict(session).wait() == ("unknown", "The solver cannot tell: it ran out of time.")
        assert "No position in this game was proved winnable" in advisor.last_winnable(session).wait().message
        found = advisor.next_deal(shipped("spider").ruleset(deals="winnable")).wait()
        assert not found.proved and found.deal.number and "in time" in found.message


def test_a_workers_reason_is_given_in_the_players_language(monkeypatch):
    bracket_messages(monkeypatch)
    with closing(Advisor(None, seconds=1e-6)) as advisor:
        outlook = advisor.verdict(session_of("black-hole", 80)).wait()
    assert outlook.message == "[The solver cannot tell: [it ran out of time].]"


def test_a_worker_that_cannot_start_is_an_unknown_that_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with closing(Advisor(None)) as advisor:
        outlook = advisor.verdict(session_of("piramide", WINNABLE)).wait()
        found = advisor.next_deal(shipped("piramide").ruleset(deals="winnable")).wait()
    assert outlook.verdict == "unknown" and not found.proved and found.message == outlook.message
    assert outlook.message.startswith("The solver cannot tell. A worker process could not start: ")


def test_the_last_winnable_position_is_just_before_the_mistake(advisor):
    session = session_of("piramide", WINNABLE)
    assert advisor.last_winnable(session).wait() == (None, "This game can still be won from here.")
    for _ in range(20):
        session.play("draw")
    session.prefer(undo="off")
    assert advisor.last_winnable(session).wait() == (None, "Undo is turned off, so there is no going back.")
    session.prefer(undo="single")
    found = advisor.last_winnable(session).wait()
    verdicts = [solve(session.ruleset, step.position).verdict for step in session.steps]
    assert found.moves == verdicts.index("unwinnable") - 1
    assert f'Move {found.moves + 1} lost the game: "Draw from the stock".' in found.message
    assert advisor.last_winnable(session_of("piramide", UNWINNABLE)).wait() == (
        None,
        "This deal could not be won from the start.",
    )


def test_winnable_deals_are_proved_under_the_options_in_force_and_found_ahead(advisor):
    game, numbers = shipped("piramide"), set()
    for wrap in (True, True, False, False):
        ruleset = game.ruleset(deals="winnable", wrap=wrap)
        found = advisor.next_deal(ruleset).wait()
        assert found.proved and solve(ruleset, found.deal).verdict == "winnable"
        assert advisor.hint(ct.Session(game.ruleset(deals="winnable", wrap=wrap), found.deal)).done
        numbers.add(found.deal.number)
    assert len(numbers) == 4
    until(lambda: all(job.query.done for job in advisor._ahead.values()))
    assert advisor.next_deal(game.ruleset(deals="winnable", wrap=False)).done


@pytest.mark.parametrize(
    ("name", "number"),
    [("piramide", 1547593449), ("pyramid", 266255050), ("golf", 1142291624), ("freecell", 610284344)],
)
def test_the_daily_deal_is_pinned_and_ignores_the_clock(name, number):
    with closing(Advisor(None, seconds=1e-6)) as advisor:
        found = advisor.daily_deal(shipped(name).ruleset(), datetime.date(2027, 1, 1)).wait()
    assert (found.deal.number, found.proved) == (number, True)


def test_a_move_cancels_the_question_and_frees_the_worker(tmp_path):
    ruleset = plugin_game(tmp_path, "__import__('time').sleep(0.05)").ruleset()
    with closing(Advisor(tmp_path, seconds=600)) as advisor:
        session = ct.Session(ruleset, 1)
        query = advisor.verdict(session)
        session.play("draw")
        assert query.done and query.cancelled and query.result.verdict == "unknown"
        query = advisor.hint(session)
        advisor.cancel()
        assert query.cancelled and query.result.move is None
        assert advisor.verdict(session_of("piramide", WINNABLE)).wait().verdict == "winnable"
    assert advisor.verdict(session).wait().verdict == "unknown"


def test_a_rule_that_never_returns_does_not_hold_up_the_next_question(tmp_path):
    stuck = tmp_path / "stuck"
    ruleset = plugin_game(tmp_path, f"open({str(stuck)!r}, 'w').close(); __import__('time').sleep(999)").ruleset()
    with closing(Advisor(tmp_path)) as advisor:
        query = advisor.verdict(ct.Session(ruleset, 1))
        until(stuck.exists)
        query.cancel()
        assert advisor.verdict(session_of("piramide", WINNABLE)).wait().verdict == "winnable"


@pytest.mark.parametrize(
    ("in_worker", "reason"),
    [
        ("1 / 0", "Mine failed: ZeroDivisionError"),
        ("os._exit(3)", "The worker process ended with exit status 3."),
        pytest.param("bytearray(600 * 2**20)", "out of memory", marks=linux_only),
    ],
)
def test_a_failure_in_the_worker_is_an_unknown_that_says_why(tmp_path, in_worker, reason):
    session = ct.Session(plugin_game(tmp_path, in_worker).ruleset(), 1)
    with closing(Advisor(tmp_path)) as advisor:
        hint = advisor.hint(session).wait()
        assert hint.move in session.legal and not hint.sure and reason in hint.message


def test_a_plugin_file_is_solved_in_the_worker_which_prints_nothing(tmp_path, capfd):
    noise = f"print('x', flush=True); print('y', file=sys.stderr); open({str(tmp_path / 'ran')!r}, 'w').close()"
    game = plugin_game(tmp_path, noise)
    (tmp_path / "other.py").write_text("import os; os._exit(1)")
    with closing(Advisor(tmp_path)) as advisor:
        assert advisor.verdict(ct.Session(game.ruleset(), 1)).wait().verdict == solve(game.ruleset(), 1).verdict
        assert (tmp_path / "ran").exists() and capfd.readouterr() == ("", "")
        # The same id and source, but another game.
        changed = replace(game, setup=lambda table, _: accordion(table)).ruleset()
        for deal in range(1, 6):
            assert advisor.verdict(ct.Session(changed, deal)).wait().verdict == solve(changed, deal).verdict


@linux_only
def test_the_worker_is_polite_and_goes_when_closed():
    with closing(Advisor(None)) as advisor:
        advisor.verdict(session_of("piramide", WINNABLE)).wait()
        pid = worker_pid(advisor)
        assert os.getpriority(os.PRIO_PROCESS, pid) >= min(os.nice(0) + 10, 19)
    until(lambda: not is_running(pid))


@linux_only
def test_the_worker_does_not_outlive_a_killed_parent():
    script = (
        "import sys, cardtable as ct; from cardtable.plugins.catalog import Catalog\n"
        "from cardtable.solver import Advisor\n"
        "games, advisor = Catalog(), Advisor(None, seconds=600)\n"
        "advisor.verdict(ct.Session(games.game('piramide').ruleset(), 1)).wait()\n"
        "advisor.verdict(ct.Session(games.game('spider').ruleset(), 1)).wait(0.1)\n"
        "print(advisor._scheduler.worker.process.pid, flush=True); sys.stdin.read()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert is_running(pid)
        parent.send_signal(signal.SIGKILL)
    until(lambda: not is_running(pid))
