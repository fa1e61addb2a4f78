"""The checker of recorded play. `.ci/run` runs it over every trace in ../shared."""

import json

import pytest

from tests.core.playing import CATALOG, ruleset
from tools.check_traces.comparison import compare
from tools.check_traces.differences import reason_for


def golf_trace():
    """One move of deal 1, written as the other program would."""
    rules = ruleset("golf")
    start = rules.start(rules.deal(1))
    names = [*(f"column{number}" for number in range(1, 8)), "stock1", "waste1"]
    deal = {
        name: " ".join("~" * (pile.role == "stock") + str(card) for card in start.piles[pile])
        for name, pile in zip(names, rules.piles, strict=True)
    }
    step = {"legal": "stock", "move": "stock", "then": {"stock1": [15], "waste1": [1, "8h"]}}
    steps = [step, {"legal": "7s>8h stock"}]
    return {"seed": 1, "piles": [{"id": name} for name in names], "deal": deal, "steps": steps}


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        ("", "", []),
        ("7s>8h ", "", ["ours only"]),
        ("7s>8h ", "7s>8h 4h>8h ", ["trace only"]),
        ('[1, "8h"]', '[0, "8h"]', ["result"]),
    ],
)
def test_it_reports_each_unlisted_difference(tmp_path, old, new, kinds):
    path = tmp_path / "golf.jsonl"
    path.write_text(json.dumps(golf_trace()).replace(old, new))
    found = compare(CATALOG, path).differences
    assert [each.kind for each in found] == kinds
    assert not any(map(reason_for, found))
