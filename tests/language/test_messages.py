"""What every message in the source must be, for a translator to have a whole sentence to work on."""

import ast
from string import Formatter

from tools.extract_messages import ROOT, gettext_calls

SHOWN_TO_PLAYERS = {
    "CardtableError",
    "IllegalMove",
    "InvalidMove",
    "AmbiguousMove",
    "DeckError",
    "say",
    "warn",
    "notify",
}


def arguments_of(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def test_no_message_is_pieced_together_before_it_is_translated():
    calls = list(gettext_calls())
    pieced = [(file, call.lineno) for file, call in calls if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)]
    assert len(calls) > 500
    assert pieced == []


def test_every_argument_of_a_message_is_named_and_given():
    wrong = []
    for file, call in gettext_calls():
        name, given = ast.unparse(call.func), {keyword.arg for keyword in call.keywords}
        texts = [each.value for each in call.args if isinstance(getattr(each, "value", None), str)]
        wanted = set().union(*map(arguments_of, texts)) - ({"count"} if name == "ngettext" else set())
        is_filled_later = name == "N_" or None in given
        if not all(map(str.isidentifier, wanted)) or not (is_filled_later or wanted <= given):
            wrong.append((file, call.lineno))
    assert wrong == []


def test_errors_and_printed_lines_are_never_bare_english():
    bare = []
    for file in [*ROOT.glob("core/**/*.py"), *ROOT.glob("frontends/**/*.py")]:
        calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
        shown = (call for call in calls if ast.unparse(call.func).rpartition(".")[2] in SHOWN_TO_PLAYERS)
        for argument in (argument for call in shown for argument in call.args):
            parts = argument.values if isinstance(argument, ast.JoinedStr) else [argument]
            words = " ".join(part.value for part in parts if isinstance(part, ast.Constant)).split()
            # Reports on a game's code are for its author, and a command to type is the same in any language.
            if (
                sum(map(str.isalpha, words)) > 1
                and file.parent.name != "testing"
                and words[0] not in ("cardtable", "-m")
            ):
                bare.append((file.name, argument.lineno))
    assert bare == []
