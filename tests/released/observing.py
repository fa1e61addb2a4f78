"""What a release does, as plain data. The recorder and the tests both look through here, using the public API only."""

import datetime
import shutil
import time
import zlib

import cardtable as ct
from cardtable.solver import Advisor


def furnish(home, release):
    """Give an empty home folder the release's plugins."""
    shutil.copytree(release / "plugins", home / "plugins")


def dealt(ruleset, deal):
    """A session whose clock moves only in `step`, so that a timed score is the same on any machine."""
    session = ct.Session(ruleset, deal)
    session.clock.run = lambda running: None
    return session


def table(session):
    """Each pile's cards, with those before a "|" face down."""
    position = session.position
    return {
        pile.name: " ".join(
            ("| " if 0 < index == position.face_down(pile) else "") + str(card)
            for index, card in enumerate(position.cards(pile))
        )
        for pile in session.ruleset.piles
    }


def state(session):
    """The status, the score, a checksum of the table, and the legal moves in order."""
    checksum = zlib.crc32(repr([table(session), session.view.redeals_left]).encode()) % 0x10000
    return " ".join([session.status, str(session.score), f"#{checksum:x}", *map(session.text, session.legal)])


def automatic_moves(session, move, *, autoplay):
    """The moves that would follow this one by themselves, and their outcome. The session is left where it was."""
    made = len(session.moves)
    session.prefer(autoplay=autoplay)
    session.play(move, assist=True)
    followed = session.moves[made + 1 :]
    outcome = ["=", session.status, str(session.score)] if followed else []
    session.rewind(made)
    return " ".join(followed + outcome)


def step(session, moves):
    """Make some moves: "MOVES; STATE"."""
    made = len(session.moves)
    session.clock.banked += 2.5 * len(moves)
    for move in moves:
        session.play(move)
    return f"{' '.join(session.moves[made:])}; {state(session)}"


def step_with_autoplay(session, moves):
    """One move, as 1.0 recorded it: "MOVE; STATE; AUTOMATIC MOVES WITH AUTOPLAY OFF; THE SAME WITH IT ON"."""
    [move] = moves
    automatic = [automatic_moves(session, move, autoplay=on) for on in (False, True)]
    session.play(move)
    return "; ".join([move, state(session), *automatic]).rstrip("; ")


def saved(session):
    """All that a save or an export must bring back."""
    history = session.history
    return {
        "deal": session.deal.number,
        "options": session.options.model_dump(mode="json"),
        "state": state(session),
        "moves": " ".join(history.moves),
        "cursor": history.cursor,
        "automatic": list(history.automatic),
        "can_undo": session.can_undo,
        "assisted": session.assisted,
        "seconds": int(session.clock.seconds),
    }


def stored(app):
    games = app.catalog.games
    figures = "game rules rules_label played won assisted streak best_streak best_score best_time".split()  # noqa: SIM905
    return {
        "recent": app.recent_games(),
        "statistics": [{name: getattr(record, name) for name in figures} for record in app.statistics()],
        "saves": {each.game: saved(app.resume(games[each.game])) for each in app.saved_games()},
    }


def settings(app, game_ids):
    games = {name: {each.setting.key: each.value for each in app.game_settings(app.game(name))} for name in game_ids}
    return {"app": app.preferences.model_dump(mode="json"), **games}


def daily_deals(game_id, dates):
    ruleset, advisor = ct.Catalog().game(game_id).ruleset(), Advisor()
    try:
        queries = {date: advisor.daily_deal(ruleset, datetime.date.fromisoformat(date)) for date in dates}
        while not all(query.done for query in queries.values()):
            time.sleep(0.01)
        return {date: query.result.deal.number for date, query in queries.items()}
    finally:
        advisor.close()
