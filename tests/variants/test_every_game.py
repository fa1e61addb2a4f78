"""What all the games that ship have in common."""

import ast
import io
import json
import tokenize
from pathlib import Path
from statistics import median

import pytest

import cardtable as ct
import cardtable_variants
from tests.core.playing import CATALOG, SHIPPED, legal, played, ruleset
from tools import write_games_page

FILES = sorted(Path(cardtable_variants.__file__).parent.rglob("*.py"))
GAME_FILES = [path for path in FILES if "\nGAME = " in path.read_text("utf-8")]
WINS = dict(line.split("\t", 1) for line in Path(__file__).with_name("wins.tsv").read_text("utf-8").splitlines())
PLAYTHROUGHS = Path(__file__).parents[1] / "cases" / "playthroughs.jsonl"


def test_there_are_at_least_130_each_a_sound_plugin() -> None:
    assert len(SHIPPED) == len(GAME_FILES) >= 130
    assert [problem for game in SHIPPED for problem in CATALOG.plugin_for(game).problems] == []


def test_nine_in_ten_have_no_hand_written_rule() -> None:
    assert len([game for game in SHIPPED if ruleset(game).hand_written]) <= len(SHIPPED) / 10


@pytest.mark.parametrize("game", SHIPPED)
def test_its_recorded_win_replays(game: str) -> None:
    deal, moves = WINS[game].split("\t")
    assert played(ct.Session(ruleset(game), int(deal) if deal.isdigit() else deal), moves).status == "won"


def code_lines(path: Path) -> int:
    """Apart from blank lines, comments, docstrings and the help text."""
    source = path.read_text("utf-8")
    skipped = {tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER}
    tokens = (token for token in tokenize.generate_tokens(io.StringIO(source).readline) if token.type not in skipped)
    lines = {line for token in tokens for line in range(token.start[0], token.end[0] + 1)}
    for node in ast.parse(source).body:
        is_help = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("HELP", "SUMMARY")
        if is_help or isinstance(node, ast.Expr):
            lines -= set(range(node.lineno, node.end_lineno + 1))
    return len(lines)


def test_a_typical_game_is_within_thirty_lines_and_none_is_over_a_hundred() -> None:
    sizes = list(map(code_lines, GAME_FILES))
    assert median(sizes) <= 30
    assert max(sizes) <= 100


def test_games_and_examples_use_only_the_public_api() -> None:
    paths = [*FILES, *(Path(__file__).parents[2] / "docs/examples").glob("*.py")]
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))):
        if isinstance(node, ast.Import):
            assert all(alias.name == "cardtable" or not alias.name.startswith("cardtable") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            assert node.module.split(".")[0] != "cardtable"
        elif isinstance(node, ast.Attribute):
            assert node.attr == "__init__" or not node.attr.startswith("_")
            assert ast.unparse(node.value) != "ct" or node.attr in ct.__all__


def test_recorded_playthroughs_end_as_recorded() -> None:
    def unordered(moves: set[str]) -> set[frozenset[str]]:
        return {frozenset(move.split("+")) for move in moves}

    for case in map(json.loads, PLAYTHROUGHS.read_text("utf-8").splitlines()):
        options = {key: tuple(value) if isinstance(value, list) else value for key, value in case["options"].items()}
        session = played(ct.Session(ruleset(case["game"], **options), case["cards"]), case["moves"])
        assert (session.status, session.score) == (case["status"], case["score"]), case
        assert unordered(legal(session)) == unordered(case["legal"]), case


def test_the_games_pages_are_current() -> None:
    pages = [write_games_page.DOCS / "games.md", *write_games_page.DOCS.glob("games/*.md")]
    assert {path: path.read_text("utf-8") for path in pages} == write_games_page.pages(), (
        "run tools/write_games_page.py"
    )
