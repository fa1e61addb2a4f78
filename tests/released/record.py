"""Records what a release does, for every later one to be tested against. A recording is never made again.

Make a folder here with a `settings.toml`, and the release's example plugins in `plugins/`. Then, in a checkout of it:

    python -m tests.released.record tests/released/VERSION

Every game is played. Options, positions and stored games are sampled, to keep the recording small and its tests quick.
"""

import json
import os
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import cardtable as ct
from tests.released import observing

TESTS = Path(__file__).parents[1]
DATES = ["2024-02-29", "2030-01-01"]
DAILY_GAMES = ["relaxed-pyramid", "thirteens"]  # quick to solve, and not in 1.0's
ONE_STORED_IN = 15
LONGEST_WIN = 110  # moves. Longer ones are only replayed by tests/variants.
NOT_RULES = {"tutor", "messages", "message_style", "undo", "autoplay", "deals"}


@contextmanager
def fresh_home(release):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        observing.furnish(Path(home), release)
        yield Path(home)


def other_values(setting):
    if setting.is_switch:
        return [not setting.default]
    if setting.choices:
        return [choice.value for choice in setting.choices if choice.value != setting.default]
    return [setting.default + 2 if isinstance(setting.default, int) else [70, 7]]


def other_rules(game):
    """Every rule option changed at once, as far as the game allows, each to one of the values that it offers."""
    chance, options = random.Random(game.id), {}
    for key, setting in game.settings().items():
        if key not in NOT_RULES and (values := other_values(setting)):
            with suppress(ct.CardtableError):
                game.ruleset(**(wanted := options | {key: chance.choice(values)}))
                options = wanted
    return options


def random_line(ruleset, deal, length, *, drawing=0.0):
    """Moves to new positions where there are any. `drawing` is the chance of turning the stock regardless."""
    session, chance = ct.Session(ruleset, deal), random.Random(deal)
    while session.legal and len(session.moves) < length:
        seen = {step.position for step in session.steps}
        fresh = [move for move in session.legal if ruleset.after(session.position, move) not in seen]
        draws = [move for move in session.legal if move.rule.gesture == "pile" and chance.random() < drawing]
        session.play(chance.choice(draws or fresh or session.legal))
    return session.moves


def known_wins():
    """A deal and the moves that win it, by game."""
    rows = (line.split("\t") for line in (TESTS / "variants/wins.tsv").read_text("utf-8").splitlines())
    return {game_id: (int(deal) if deal.isdigit() else deal, moves.split()) for game_id, deal, moves in rows}


def play(game, options, deal, moves, *, every):
    """The table is looked at after `every` so many moves, and at the end."""
    session = observing.dealt(game.ruleset(**options), deal)
    dealt = {"game": game.id, "options": options, "deal": deal, "cards": str(session.deal)}
    start = observing.state(session)
    steps = [observing.step(session, moves[first : first + every]) for first in range(0, len(moves), every)]
    return {**dealt, "start": start, "steps": steps, "breakdown": session.breakdown}


def plays(game, won):
    yield play(game, {}, 617, random_line(game.ruleset(), 617, 20), every=4)
    if options := other_rules(game):
        yield play(game, options, 100, random_line(game.ruleset(**options), 100, 20, drawing=0.7), every=10)
    if won and len(won[1]) <= LONGEST_WIN:
        yield play(game, {}, *won, every=len(won[1]) // 3 + 1)


def played(app, game, options, deal, moves):
    app.set_options(game, {key: setting.default for key, setting in game.settings().items()} | options)
    session = app.new_game(game, deal)
    session.clock.run = lambda running: None
    session.clock.banked = 60 + len(moves)
    for move in moves:
        session.play(move)
    return session


def fill_store(app, games, wins, exports):
    """For each game: a win, a game given up, and one in progress under other rules, which is exported too."""
    for index, game in enumerate(games):
        if game.id in wins:
            played(app, game, {}, *wins[game.id])
        played(app, game, {}, 2, random_line(game.ruleset(), 2, 2))
        session = played(app, game, other_rules(game), 3, [])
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
    shutil.copy(TESTS / "core/public_api.txt", release)
    with fresh_home(release) as home:
        with ct.App() as app:
            app.set_preference("save_preferences_on_exit", False)
            games, wins = list(app.catalog.games.values()), known_wins()
            lines = [json.dumps(each) + "\n" for game in games for each in plays(game, wins.get(game.id))]
            (release / "plays.jsonl").write_text("".join(lines), "utf-8")
            fill_store(app, dict.fromkeys([*games[::ONE_STORED_IN], *app.library.added()]), wins, exports)
        (release / "store.sql").write_text(dump(home / "games.sqlite3"), "utf-8")
        with ct.App() as app:
            write("store.json", observing.stored(app))
    with fresh_home(release), ct.App() as app:
        write("exports.json", {file.name: observing.saved(app.import_game(file)) for file in sorted(exports.iterdir())})
    with fresh_home(release) as home:
        shutil.copy(release / "settings.toml", home)
        with ct.App() as app:
            games = app.catalog.games.values()
            chosen = [game.id for game in games if any(each.is_chosen for each in app.game_settings(game))]
            write("settings.json", observing.settings(app, chosen))
        write("daily.json", {game_id: observing.daily_deals(game_id, DATES) for game_id in DAILY_GAMES})


if __name__ == "__main__":
    record(Path(sys.argv[1]))
