"""Italian comes out grammatical, whatever is put into its sentences."""

import re
from datetime import date

import pytest

import cardtable as ct
from cardtable.frontend import _, day_in_words, deal_number, grouped, in_english, listed
from cardtable.language import forms
from cardtable.testing import check_game
from tests.cli.runner import terminal

UNJOINED = re.compile(r"\b(a|da|di|in|su) (il |lo |la |i |gli |le |l')|[{}|]", re.IGNORECASE)


@pytest.fixture(autouse=True)
def app(home):
    (home / "settings.toml").write_text('[app]\nlanguage = "it"\n')
    with ct.App() as app:
        yield app


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        (["il pozzo"], "dal pozzo"),
        (["l'angolo 2"], "dall'angolo 2"),
        (["lo schieramento", "le celle", "una colonna"], "dallo schieramento, dalle celle o da una colonna"),
        (["lato"], "da lato"),
    ],
)
def test_a_preposition_joins_each_article_of_a_list(piles, expected):
    assert _("It takes a card from {piles}.", piles=listed(piles, "or")) == f"Riceve una carta {expected}."


@pytest.mark.parametrize(
    ("noun", "expected"),
    [("column", "una colonna vuota"), ("fan", "un ventaglio vuoto"), ("offer", "un'offerta vuota")],
)
def test_articles_and_adjectives_agree_with_a_piles_noun(noun, expected):
    said = _("Any card may fill an empty {column}.", column=forms(noun).singular)
    assert said == f"Qualsiasi carta può occupare {expected}."


def test_a_players_own_text_is_left_alone():
    assert _("{game} options", game="la mia {prova}") == "Opzioni di la mia {prova}"


def test_numbers_and_dates():
    assert grouped(-1234567) == "-1.234.567"
    assert _("{deal}: {verdict} ({seconds:.3f} s)", deal="1", verdict="?", seconds=1.5) == "1: ? (1,500 s)"
    assert day_in_words(date(2020, 3, 5)) == "5 marzo 2020"


@pytest.mark.parametrize("name", ["piramide", "pyramid", "klondike", "freecell", "canfield", "fan", "gaps", "braid"])
def test_help_and_moves_leave_no_preposition_unjoined(name, app):
    session = ct.Session(app.game(name).ruleset(), 1)
    said = [*(text for topic in session.help.values() for text in topic), *map(session.spoken, session.legal)]
    assert [text for text in said if UNJOINED.search(text)] == []


def test_a_deal_number_can_be_typed_as_it_is_shown():
    assert deal_number(grouped(1234567)) == 1234567
    with in_english(), pytest.raises(ct.CardtableError):
        deal_number("11.982")


def test_the_conformance_report_is_wholly_in_english(app):
    bare = app.game("golf").derive("bare", "Bare", summary="", help="")
    [failure] = check_game(bare, deals=[1], moves=0).failures
    assert failure.message == "The help lacks the game's summary and the game's help."


def test_moves_and_commands_are_typed_as_in_english():
    out = terminal("draw", "table t1", "undo", arguments="play klondike --deal 1").out
    for expected in ["Mossa 1, draw. Pesca dal tallone.", "\nColonna 1 (t1): ", "Torni alla posizione iniziale."]:
        assert expected in out


@pytest.mark.parametrize("query", ["quaranta ladroni", "forty thieves", "sant'elena", "napoleon at st helena"])
def test_a_game_is_found_by_its_italian_and_english_names(query):
    assert "Quaranta ladroni" in terminal(f"games {query}").out
