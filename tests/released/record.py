"""Records what a release does, for every later one to be tested against. A recording is never made again.

Make a folder here with the release's `public_api.txt`, a `settings.toml`, and its example plugins in `plugins/`.
Then, with the Python that the release is installed in:

    python -m tests.released.record tests/released/VERSION
"""

import json
import os
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import cardtable as ct
from cardtable.solver import solve
from tests.released import observing

DATES = ["2024-02-29", "2026-12-25", "2030-01-01"]
DAILY_GAMES = ["piramide", "pyramid", "golf", "freecell", "klondike"]
NOT_RULES = {"tutor", "messages", "undo", "autoplay", "deals"}
EASIER = {"spider": {"suits": 1}, "accordion": {"piles_left": 5}}  # for a win that is quick to find


@contextmanager
def fresh_home(release):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        observing.furnish(Path(home), release)
        yield Path(home)


def other_rules(game):
    """Each value that an option offers besides its default, one at a time."""
    for key, setting in game.settings().items():
        if setting.is_switch:
            values = [True, False]
        elif setting.choices:
            values = [choice.value for choice in setting.choices]
        else:
            values = [setting.default + 2 if isinstance(setting.default, int) else [70, 7]]
        yield from ({key: value} for value in values if value != setting.default and key not in NOT_RULES)


def random_line(ruleset, deal, length, *, drawing=0.0):
    """Moves to new positions where there are any. `drawing` is the chance of turning the stock regardless."""
    session, chance = ct.Session(ruleset, deal), random.Random(deal)
    while session.legal and len(session.moves) < length:
        seen = {step.position for step in session.steps}
        fresh = [move for move in session.legal if ruleset.after(session.position, move) not in seen]
        draws = [move for move in session.legal if move.rule.gesture == "pile" and chance.random() < drawing]
        session.play(chance.choice(draws or fresh or session.legal))
    return session.moves


def win(game, options):
    """A deal, and the moves that win it."""
    for deal in range(1, 40):
        solution = solve(game.ruleset(**options), deal, 0.5)
        if solution.verdict == "winnable" and len(solution.moves) < 400:
            return deal, solution.moves
    return None


def play(game, options, deal, moves):
    session = ct.Session(game.ruleset(**options), deal)
    dealt = {"game": game.id, "options": options, "deal": deal, "cards": str(session.deal)}
    start = observing.state(session)
    steps = []
    for move in moves:
        steps.append(observing.step(session, move))
        # It finishes by itself with autoplay on and off, and so would after each later move.
        if steps[-1].count("= won") == 2:
            break
    return {**dealt, "start": start, "steps": steps, "breakdown": session.breakdown}


def plays(game, won):
    yield play(game, {}, 617, random_line(game.ruleset(), 617, 60))
    for deal, options in enumerate(other_rules(game), 100):
        length, drawing = (110, 0.9) if "redeals" in options else (25, 0)
        yield play(game, options, deal, random_line(game.ruleset(**options), deal, length, drawing=drawing))
    if won:
        yield play(game, EASIER.get(game.id, {}), *won)


def played(app, game, options, deal, moves, *, assist=False):
    app.set_options(game, {key: setting.default for key, setting in game.settings().items()} | options)
    session = app.new_game(game, deal)
    session.clock.banked = 60 + len(moves)
    for move in moves:
        session.play(move, assist=assist)
    return session


def fill_store(app, wins, exports):
    """For each game: a win, a game given up, and one in progress under other rules, which is exported too."""
    for index, game in enumerate(app.catalog.games.values()):
        if wins[game.id]:
            played(app, game, EASIER.get(game.id, {}), *wins[game.id])
        played(app, game, {}, 2, random_line(game.ruleset(), 2, 2))
        options = [{}, *other_rules(game)][-1]
        session = played(app, game, options, 3, [])
        session.prefer(autoplay=True)
        session.assisted, chance = index % 3 == 0, random.Random(index)
        while session.legal and len(session.moves) < 15:
            session.play(chance.choice(session.legal), assist=True)
        session.undo()
        app.leave(session)
        app.export_game(session, exports / f"{game.id}.json")


def dump(store):
    with closing(sqlite3.connect(store)) as connection:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        return "\n".join([*connection.iterdump(), f"PRAGMA user_version = {version};\n"])


def record(release):
    def write(name, entries):
        """An entry a line."""
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        (release / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")

    (exports := release / "exports").mkdir()
    with fresh_home(release) as home:
        with ct.App() as app:
            app.set_preference("save_preferences_on_exit", False)
            games = app.catalog.games.values()
            wins = {game.id: win(game, EASIER.get(game.id, {})) for game in games}
            lines = [json.dumps(each) + "\n" for game in games for each in plays(game, wins[game.id])]
            (release / "plays.jsonl").write_text("".join(lines), "utf-8")
            fill_store(app, wins, exports)
        (release / "store.sql").write_text(dump(home / "games.sqlite3"), "utf-8")
        with ct.App() as app:
            write("store.json", observing.stored(app))
    with fresh_home(release), ct.App() as app:
        write("exports.json", {file.name: observing.saved(app.import_game(file)) for file in sorted(exports.iterdir())})
    with fresh_home(release) as home:
        shutil.copy(release / "settings.toml", home)
        with ct.App() as app:
            write("settings.json", observing.settings(app))
        write("daily.json", {game_id: observing.daily_deals(game_id, DATES) for game_id in DAILY_GAMES})


if __name__ == "__main__":
    record(Path(sys.argv[1]))
