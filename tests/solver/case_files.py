"""Deals with known verdicts."""

from pathlib import Path
from typing import Any, NamedTuple

OURS = Path(__file__).resolve().parents[1] / "cases"
PEERS = Path(__file__).resolve().parents[3] / "shared" / "cases" / "peers"


class CaseFile(NamedTuple):
    path: Path
    game: str
    options: dict[str, Any]

    def cases(self) -> list[list[str]]:
        """Each is the cards and the verdict."""
        return [line.split("\t") for line in self.path.read_text(encoding="utf-8").splitlines()]


CASE_FILES = {
    each.path.stem: each
    for each in [
        CaseFile(OURS / "piramide.tsv", "piramide", {}),
        CaseFile(OURS / "pyramid.tsv", "pyramid", {}),
        CaseFile(OURS / "pyramid-no-redeal.tsv", "pyramid", {"redeals": 0}),
        CaseFile(PEERS / "pyramid-two-redeals.tsv", "pyramid", {"redeals": 2, "goal": "pyramid"}),
        CaseFile(PEERS / "tripeaks.tsv", "tripeaks", {}),
        CaseFile(PEERS / "golf.tsv", "golf", {}),
        CaseFile(PEERS / "black-hole.tsv", "black-hole", {}),
    ]
}
