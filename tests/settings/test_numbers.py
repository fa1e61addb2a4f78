"""Numbers that could be misread, and values that are too large, wherever they are typed."""

import shutil

import pytest

from tests.cli.runner import FAULTS, cardtable


def bonus(outcome):
    return outcome.json["options"]["clear_bonus"]


def test_a_thousands_comma_fails_the_check_and_is_skipped(home):
    shutil.copy(FAULTS / "thousands-comma.toml", home / "settings.toml")
    outcome = cardtable("config", "check")
    assert outcome.status == 1
    assert "line 2" in outcome.out + outcome.err
    assert bonus(cardtable("rules", "pyramid", "--json")) == [50, 20, 10]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("clear_bonus = [1,000, 500, 250]", "Write 1000,"),
        ("clear_bonus = [1,000,500]", "Write 1000500,"),
        ("clear_bonus = [12,500, 250]", "Write 12500,"),
        ("clear_bonus = [1,500]", "Write 1500,"),
        ("clear_bonus = [250,\n2,500]", "Write 2500,"),
        ("clear_bonus = 1,000, 500", "Write 1000,"),
        ('clear_bonus = "1,500, 500"', "Write 1500,"),
        ("clear_bonus = [1.000, 500]", "Write 1000,"),
        ("card_penalty = 1,000", "Write 1000,"),
        ("card_penalty = 2.000", "Write 2000,"),
        ('redeals = "1.000"', "Write 1000,"),
        ("card_penalty = " + "9" * 4300, "30 digits"),
        ('card_penalty = "' + "9" * 400 + '"', "30 digits"),
        ("clear_bonus = [" + "9" * 400 + "]", "30 digits"),
        ("clear_bonus = [" + "1, " * 10_001 + "]", "10,000 items"),
    ],
    ids=lambda value: value[:36],
)
def test_a_doubtful_or_huge_number_is_refused_in_the_file_and_by_set(home, setting, cause):
    outcome = cardtable("rules", "pyramid", "--set", setting)
    assert (outcome.status, cause in outcome.err, len(outcome.err) < 300) == (2, True, True)
    (home / "settings.toml").write_text(f"[games.pyramid]\n{setting}\n")
    outcome = cardtable("config", "check")
    assert (outcome.status, cause in outcome.out + outcome.err) == (1, True)


@pytest.mark.parametrize(
    "written", ["[100,200,300]", "100,200,300", "[100, 200, 300,] # not 1,000", "[100.0,200,3_00]"]
)
def test_plain_lists_are_still_read(written):
    assert bonus(cardtable("rules", "pyramid", "--json", "--set", f"clear_bonus={written}")) == [100, 200, 300]
