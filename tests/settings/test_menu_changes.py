"""Menu changes reach the settings file at once, and leave it again if saving is switched off."""

import tomllib

import pytest

from tests.settings.test_file import change, pyramid

SWITCH = "save_preferences_on_exit"
MINE = f"[app]\n{SWITCH} = true\nAudio = Yes  # loud\n[games]\npyramid = {{redeals = 1}}\n\n# the end"


@pytest.fixture
def file(home):
    (home / "settings.toml").write_text(MINE)
    return home / "settings.toml"


def changed(app):
    app.set_preference("audio", False)
    app.set_preference("back", "second")
    change(app, redeals=2, tutor=True)
    app.set_options(app.game("golf"), {"wrap": True})
    return app


def test_a_change_is_safe_without_closing_and_is_not_taken_for_an_edit(file, start):
    app, later = changed(start()), start()
    assert (later.preferences.audio, later.preferences.back, pyramid(later).redeals) == (False, "second", 2)
    assert not app.reread_settings()


def test_switching_saving_off_puts_the_file_back_and_on_again_restores_the_changes(file, start):
    app = changed(start())
    with_changes = file.read_text()
    app.set_preference(SWITCH, False)
    assert file.read_text() == MINE.replace("true", "false")
    assert pyramid(app).redeals == 2
    app.set_preference(SWITCH, True)
    assert file.read_text() == with_changes


def test_switching_saving_off_keeps_edits_made_meanwhile(file, start):
    app = changed(start())
    file.write_text(file.read_text().replace("# loud", "# quiet").replace("wrap = true", "wrap = false # no"))
    app.set_preference(SWITCH, False)
    app.close()
    text = file.read_text()
    assert text.startswith(f"[app]\n{SWITCH} = false\nAudio = Yes  # quiet\n[games]\n")
    assert tomllib.loads(text.replace("Yes", "true"))["games"] == {"pyramid": {"redeals": 1}, "golf": {"wrap": False}}


@pytest.mark.parametrize("other_changes", [{}, {"tutor": True}])
def test_typing_the_old_value_back_outranks_the_menu(file, start, other_changes):
    app = start()
    app.set_preference("audio", False)
    change(app, **other_changes)
    file.write_text(edit := file.read_text().replace("Audio = false", "Audio = Yes"))
    app.close()
    assert (app.preferences.audio, file.read_text()) == (True, edit)
