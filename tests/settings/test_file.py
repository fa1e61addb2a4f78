import json
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from cardtable import CardtableError
from cardtable.app.application import App
from cardtable.storage.folders import find_folders
from tests.plugins.authoring import write_game

GOOD = (
    '[app]\naudio = false # caf\u00e9\n\n[games.pyramid]\nredeals = "unlimited"\nclear_bonus = [\n  9, # ]\n  8,\n]\n'
)


@pytest.fixture
def file(home):
    return home / "settings.toml"


def pyramid(app: App):
    return app.options(app.catalog.game("pyramid"))


def change(app: App, **options) -> None:
    app.set_options(app.catalog.game("pyramid"), options)


def test_without_a_home_the_platforms_folders_are_used(monkeypatch):
    monkeypatch.delenv("CARDTABLE_HOME")
    assert all(path.is_absolute() and "cardtable" in path.parts for path in find_folders())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_and_written_back_as_it_was_saved(file, start, encoding, newline):
    file.write_bytes(GOOD.replace("\n", newline).encode(encoding))
    app = start()
    assert app.take_notices() == []
    assert (app.preferences.audio, pyramid(app).redeals, pyramid(app).clear_bonus) == (False, "unlimited", [9, 8])
    change(app, redeals=2, tutor=True)
    app.close()
    expected = GOOD.replace('"unlimited"', "2") + "tutor = true\n"
    assert file.read_bytes() == expected.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ('[GAMES.Pyramid]\nRedeals = "No Limit"', "redeals", "unlimited"),
        ('[games.pyramid]\nredeals = "None"', "redeals", 0),
        ('[games.pyramid]\nredeals = "2"', "redeals", 2),
        ("[games.pyramid]\nredeals = no limit # bare", "redeals", "unlimited"),
        ("[games.pyramid]\nredeals = \u201cnone\u201d", "redeals", 0),
        ("[games.pyramid]\ntutor = True", "tutor", True),
        ('[games.pyramid]\nmessages = "off"', "messages", False),
        ("[games.pyramid]\nundo = off", "undo", "off"),
        ('[ games . "pyramid" ] # note\n\tCard-Penalty=5', "card_penalty", 5),
        ("[games.pyramid]\ngoal = '''\npyramid'''", "goal", "pyramid"),
        ("games.pyramid.redeals = 1", "redeals", 1),
        ('```toml\n[games.pyramid]\nundo = "\uff4f\uff46\uff46"\n```', "undo", "off"),
        ("[games]\npyramid = { redeals = 1 }", "redeals", 1),
        ("[games.pyramid]\nredeals = 1\n[app]\n[games.pyramid]\ntutor = true", "redeals", 1),
    ],
)
def test_values_are_taken_as_people_type_them(file, start, text, key, value):
    file.write_text(text, encoding="utf-8")
    app = start()
    assert (getattr(pyramid(app), key), app.take_notices()) == (value, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("redeals = -1", ["redeals", "a whole number from 0"]),
        ("redeals = true", ["redeals", "unlimited"]),
        ("redeals = 1.5", ["redeals", "unlimited"]),
        ("redeals = 2020-01-01", ["redeals", "unlimited"]),
        ("redeals =", ["redeals has no value", "unlimited"]),
        ('redeals = "two', ["redeals", "unlimited"]),
        ('redeals = """two', ["redeals", "unlimited"]),
        ("redeals = = 2", ["redeals", "unlimited"]),
        ("clear_bonus = [1, 2", ["clear_bonus", "square brackets"]),
        ("clear_bonus = " + "[" * 5000, ["clear_bonus"]),
        ("redeals = 0x" + "9" * 5000, ["redeals"]),
        ("redeals." * 5000 + "limit = 2", ["redeals"]),
        ("redeals.limit = 2", ["redeals", "unlimited"]),
        ("redeels = 2", ["redeels", 'Did you mean "redeals"']),
        ("redeals: 2", ["redeals", "key = value"]),
        ('scoring = "vegas"', ["scoring", '"standard"']),
        ("Tutor = true", ["also set on line 2"]),
        ("[games.pyramid", ["heading"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_is_explained_and_costs_only_itself(file, start, line, words):
    text = f'[games.pyramid]\ntutor = true\n{line}\ncard_penalty = 2\n[app]\nback = "second"\n'
    file.write_text(text)
    app = start()
    [notice] = app.take_notices()
    assert all(word in notice for word in [str(file), "line 3", *words])
    options = pyramid(app)
    assert (options.tutor, options.redeals, options.card_penalty, app.preferences.back) == (True, 3, 2, "second")
    assert app.take_notices() == []
    change(app, card_penalty=7)
    app.close()
    assert file.read_text() == text.replace("card_penalty = 2", "card_penalty = 7")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("audio = false", "under [app]"),
        ("[ap]\naudio = false", 'Did you mean "app"'),
        ("[pyramid]\nredeals = 1", "[games.pyramid]"),
        ("[game.pyramid]\nredeals = 1", "[games.pyramid]"),
        ("[games.pyramd]\nredeals = 1", 'Did you mean "pyramid"'),
        ("[games]\npyramid = 3", "must come under"),
        ('[app]\nwindow = "huge"', "1024x768"),
        ('[app]\nwindow = "0x0"', "1024x768"),
    ],
)
def test_a_setting_in_the_wrong_place_is_explained(file, start, text, advice):
    file.write_text(text)
    [notice] = start().take_notices()
    assert advice in notice


def test_a_broken_heading_does_not_spill_into_the_section_above(file, start):
    file.write_text("[games.pyramid]\n[games.piramide\nredeals = 1\n")
    app = start()
    assert (pyramid(app).redeals, app.options(app.catalog.game("piramide")).redeals) == (3, 1)


@pytest.mark.parametrize(("data", "cause"), [(b"#" * 1_100_000, "1 MB"), (b"\x89PNG\0\0\0", "not a text")], ids="ab")
def test_a_file_that_cannot_be_read_is_never_replaced(file, start, data, cause):
    file.write_bytes(data)
    app = start()
    assert cause in app.take_notices()[0]
    change(app, tutor=True)
    app.close()
    assert "not saved" in app.take_notices()[0]
    assert file.read_bytes() == data


def test_writing_keeps_comments_edits_and_absent_plugins(file, start):
    text = "# mine\n[games.not-installed]\nreach = 3\n\n[Games.Pyramid]\nTUTOR = 'no'  # why\n\n# next\n[app]\n"
    file.write_text(text)
    app = start()
    assert app.take_notices() == []
    change(app, tutor=True, undo="single")
    file.write_text(text + "audio = false\n")
    app.close()
    assert file.read_text() == text.replace("'no'  # why\n", 'true  # why\nundo = "single"\n') + "audio = false\n"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[games.pyramid]",
        "games.pyramid.redeals = 1",
        "[games]\npyramid.redeals = 1\ngolf.wrap = true",
        "[games]\npyramid = {redeals = 1} # inline",
        "games = {golf = {wrap = true}}",
    ],
)
def test_writing_leaves_valid_toml(file, start, text):
    file.write_text(text)
    app = start()
    change(app, redeals=2, clear_bonus=[1])
    app.set_preference("deck", 'a "b" \\ \u2660')
    app.close()
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    assert written["games"]["pyramid"] == {"redeals": 2, "clear_bonus": [1]}
    assert written["app"] == {"deck": 'a "b" \\ \u2660'}


@given(st.lists(st.text("[]{}=\"'#.,\\ a1\n\r", max_size=8) | st.sampled_from(GOOD.splitlines()), max_size=8))
def test_whatever_the_file_holds_a_change_is_read_back(lines):
    find_folders().settings_file.write_text("\n".join(lines), encoding="utf-8")
    with App() as app:
        app.take_notices()
        change(app, redeals=2)
    assert pyramid(App()).redeals == 2


def test_set_values_are_written_only_if_chosen_in_a_menu_too(file, start):
    app = start()
    app.override_options(app.catalog.game("pyramid"), {"redeals": 1, "card_penalty": 5, "goal": "pyramid"})
    change(app, card_penalty=6, goal="pyramid", tutor=False)
    assert (pyramid(app).redeals, pyramid(app).card_penalty) == (1, 6)
    app.close()
    assert tomllib.loads(file.read_text()) == {"games": {"pyramid": {"card_penalty": 6, "goal": "pyramid"}}}


def test_with_saving_off_only_the_switch_and_the_first_window_size_are_kept(start):
    app = start()
    for key, value in [("save_preferences_on_exit", False), ("window", "800 X 600"), ("window", "900x700")]:
        app.set_preference(key, value)
    change(app, tutor=True)
    assert pyramid(app).tutor
    app.close()
    later = start()
    assert (later.preferences.save_preferences_on_exit, later.preferences.window_size) == (False, (800, 600))
    assert not pyramid(later).tutor


def test_a_bad_change_changes_nothing(file, start):
    app = start()
    with pytest.raises(CardtableError, match="redeals"):
        change(app, tutor=True, redeals=-1)
    with pytest.raises(CardtableError, match="back"):
        app.set_preference("back", "third")
    app.close()
    assert not pyramid(app).tutor
    assert not file.exists()


def test_two_instances_keep_each_others_changes(start):
    one, other = start(), start()
    change(one, tutor=True)
    change(other, redeals=1)
    one.close()
    other.close()
    assert (pyramid(start()).tutor, pyramid(start()).redeals) == (True, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege on Windows")
def test_a_linked_file_stays_linked(file, start, tmp_path):
    (tmp_path / "real.toml").write_text("")
    file.symlink_to(tmp_path / "real.toml")
    with start() as app:
        change(app, tutor=True)
    assert "tutor = true" in (tmp_path / "real.toml").read_text()


def test_a_file_that_is_briefly_held_open_is_still_written(file, start, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with start() as app:
        change(app, tutor=True)
    assert "tutor = true" in file.read_text()


def test_an_edit_during_a_run_is_taken_up_and_outranks_an_earlier_menu_change(file, start):
    file.write_text("[games.pyramid]\nredeals = 1\n")
    app = start()
    session = app.new_game(app.catalog.game("pyramid"), 1)
    change(app, redeals=2, card_penalty=5)
    assert (app.take_notices(), app.reread_settings()) == ([], False)

    file.write_text('[app]\nback = "second"\n[games.pyramid]\nredeals = 0\ntutor = true\ngoal = "none"\n')
    assert app.reread_settings()
    assert (app.preferences.back, pyramid(app).redeals, pyramid(app).card_penalty) == ("second", 0, 5)
    assert (session.options.tutor, session.options.redeals) == (True, 1)
    assert "line 6: goal cannot be" in app.take_notices()[0]
    app.close()
    assert tomllib.loads(file.read_text())["games"]["pyramid"]["redeals"] == 0


def test_a_file_that_an_editor_is_still_saving_is_not_read(file, start):
    file.write_text("[app]\naudio = false\n")
    app = start()
    file.write_text("")
    assert (app.reread_settings(), app.preferences.audio) == (False, False)


def test_a_wrong_heading_is_reported_on_its_own_line(file, start):
    file.write_text("[golf]\n\nwrap = true\n[games.klondyke]\n# three\ndraw = 1\n")
    first, second = start().take_notices()
    assert ("line 1: There is no section" in first, "line 4: There is no game" in second) == (True, True)


def test_an_edit_to_the_default_made_just_before_quitting_is_kept(file, start):
    app = start()
    app.set_preference("audio", False)
    change(app, redeals=0)
    file.write_text(edit := "[app]\naudio = true\n[games.pyramid]\nredeals = 3\n")
    app.close()
    assert file.read_text() == edit


def test_a_file_broken_for_a_moment_costs_no_menu_change(file, start):
    file.write_text(good := '[app]\nanimation = "slow"\n[games.pyramid]\nredeals = 1\n')
    app = start()
    app.set_preference("animation", "fast")
    change(app, redeals=2)
    for text in (good.replace("[app]", "[ap]").replace("games.", "game.."), good + "\n"):
        file.write_text(text)
        assert app.reread_settings()
    assert (app.preferences.animation, pyramid(app).redeals) == ("fast", 2)


def test_the_same_problems_are_not_told_twice(file, start):
    file.write_text("[app]\naudio = 7\n")
    app = start()
    assert len(app.take_notices()) == 1
    file.write_text("[app]\naudio = 7\n\n")
    assert (app.reread_settings(), app.take_notices()) == (True, [])


def test_choosing_the_deck_in_use_overrules_an_edit_that_waits_for_the_next_launch(file, start):
    app = start()
    file.write_text('[app]\ndeck = "four-colour"\n')
    app.set_preference("deck", "classic")
    app.close()
    assert start().preferences.deck == "classic"


CAPPED = """
from pydantic import model_validator

class Mine(Mine):
    across: int = 4
    down: int = 4

    @model_validator(mode="after")
    def fits(self):
        assert self.across * self.down <= 48, "too many cards"
        return self
"""


def test_a_menu_change_gives_way_to_an_edit_that_it_cannot_be_combined_with(file, home, start):
    write_game(home / "plugins", "capped", CAPPED)
    app = start()
    app.set_options(game := app.game("capped"), {"down": 6, "wrap": False})
    file.write_text("[games.capped]\nacross = 9\n")
    app.reread_settings()
    assert (app.options(game).across, app.options(game).down) == (9, 4)


@pytest.mark.parametrize("quote", ['"', "'", ""])
@pytest.mark.parametrize(
    "path", [r"C:\Users\José\My felt.png", r"C:\temp\new.JPG", r"pictures\felt.png", r"\\nas\a\b.webp", "~/felt.png"]
)
def test_a_path_is_read_as_it_was_copied(start, path, quote):
    app = start(f"[app]\ntable_picture = {quote}{path}{quote}  # mine\n")
    assert (app.preferences.table_picture, app.config.problems()) == (path, [])


@pytest.mark.parametrize("path", [r"C:\temp\é.png", r"\\nas\b.png", r"\b.png", r"\a\b.png", "café.png"])
def test_a_path_with_proper_escapes_is_read_as_toml(start, path):
    assert start(f"[app]\ntable_picture = {json.dumps(path)}\n").preferences.table_picture == path
