"""Loads every recorded position, and compares the deal, the legal moves, the result of the move, and the win."""

import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

from cardtable import CardtableError, Catalog, Move, Position, Ruleset
from cardtable.model import DRAW, description_of
from cardtable.model.engine import after_effects
from cardtable.model.piles import Role
from tools.check_traces.differences import Difference, Kind, setup_of
from tools.check_traces.layouts import Layout, Pairing, Step, layout_of, layouts, role_of


def compare(catalog: Catalog, path: Path) -> "Comparison":
    game_id, options = setup_of(path.stem)
    game = catalog.game(game_id)
    # A trace lists a redeal even when it is of no use.
    useless = {"useless_redeals": True} if "useless_redeals" in game.settings() else {}
    comparison = Comparison(path.stem, game.ruleset(**useless | options))
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                comparison.add(json.loads(line))
        except (ValueError, LookupError) as error:
            raise CardtableError(f"Line {number} is not a playthrough of this game: {error!r}") from error
    return comparison


class Comparison:
    def __init__(self, trace: str, ruleset: Ruleset) -> None:
        self.positions = self.moves = self.wins = 0
        self.differences: list[Difference] = []
        self._trace, self._ruleset, self._where = trace, ruleset, ""

    def add(self, run: dict[str, Any]) -> None:
        self._pairing, self._where = Pairing(self._ruleset, run), f"seed {run['seed']}, deal"
        dealt = self._pairing.position(layout_of(run, run["deal"]), 0)
        self._compare_deal(self._settled(dealt))
        # The layout does not show the phase, so a run that starts in mid-game may be in any.
        phases = filter(None, (description_of(rule).starts for rule in self._ruleset.rules))
        self._extras: set[Hashable] = {None, *(phase.started(dealt).extra for phase in phases if "start" in run)}
        for index, (layout, step, after) in enumerate(layouts(run)):
            self._where = f"seed {run['seed']}, step {index}"
            self._compare_step(layout, step, after, run["steps"][index + 1].get("redeals", 0) if after else 0)

    def _note(self, kind: Kind, move: str = "", detail: object = "") -> None:
        self.differences.append(Difference(self._trace, kind, move, self._where, f"{move} {detail}".strip()))

    def _compare_deal(self, theirs: Position) -> None:
        ruleset = self._ruleset
        ours = ruleset.start(ruleset.deal(1))
        while any(theirs.piles[pile] and not ours.piles[pile] for pile in ruleset.piles_of("waste")):
            draws = [move for move in ruleset.legal(ours) if move.size == 0 and move.rule.word == DRAW]
            if not draws:
                break
            ours = ruleset.after(ours, draws[0])
        shapes = [
            Counter((pile.role, len(each.piles[pile]), each.face_down(pile)) for pile in ruleset.piles)
            for each in (theirs, ours)
        ]
        if shapes[0] != shapes[1]:
            self._note("deal", detail=f"trace {dict(shapes[0] - shapes[1])}, ours {dict(shapes[1] - shapes[0])}")

    def _compare_step(self, layout: Layout, step: Step, after: Layout | None, redeals_after: int) -> None:
        pairing, ruleset = self._pairing, self._ruleset
        laid = pairing.position(layout, step.get("redeals", 0))
        forward, back = pairing.names(laid, step["legal"]), pairing.names(laid, step.get("back", ""))
        options = ((each, self._moves(each)) for each in map(laid.with_extra, self._extras))
        position, ours = min(options, key=lambda option: len((forward | back) ^ option[1].keys()))
        if self._settled(position) != position:
            self._note("automatic", step.get("move", ""))
            return
        self.positions += 1
        for name, pile in pairing.piles.items():
            is_hidden = [card is None for card in position.seen(pile)]
            if (
                pile != pairing.stock
                and role_of(pile) != "discard"
                and is_hidden != [card[0] == "~" for card in layout[name]]
            ):
                self._note("face", name)
        won = ruleset.status(position) == "won"
        self.wins += won
        if won != step.get("won", False):
            self._note("won", "ours" if won else "trace")
        if won or step.get("won"):
            return
        for name in sorted((forward | back) - ours.keys()):
            self._note("trace only" if name in forward else "taken back", self._annotated(position, name))
        for name in sorted(ours.keys() - forward - back):
            self._note("ours only", self._annotated(position, name))
        made = [move for name in pairing.names(laid, step.get("move", "")) for move in ours.get(name, [])]
        if after and made and not step.get("shuffled"):
            self._compare_result(position, made, pairing.position(after, redeals_after), step["move"])

    def _compare_result(self, position: Position, made: Iterable[Move], expected: Position, name: str) -> None:
        pairing, results = self._pairing, [self._ruleset.after(position, move) for move in made]
        if pairing.stock and pairing.turned:  # The trace always shows the next card, where Cardtable waits for a draw.
            stock, turned = pairing.stock, pairing.turned
            results = [each if each.piles[turned] else each.moved(stock, 1, turned) for each in results]
        self.moves += 1
        self._extras = {each.extra for each in results}
        wanted = pairing.picture(self._settled(expected.with_extra(results[0].extra)))
        if wanted not in (pictures := list(map(pairing.picture, results))):
            detail = f"trace {list(wanted - pictures[0])}, ours {list(pictures[0] - wanted)}"
            self._note("result", " ".join([name, *self._likeness(results[0], expected)]), detail)

    def _likeness(self, ours: Position, theirs: Position) -> list[str]:
        """Whether the same cards lie in other places ("swapped"), or would after a draw ("drawn")."""

        def piles(position: Position) -> Counter[tuple[str, ...]]:
            return Counter((pile.role, *sorted(map(str, position.piles[pile]))) for pile in self._ruleset.piles)

        if piles(ours) == piles(theirs):
            return ["swapped"]
        draws = (move for move in self._ruleset.legal(ours) if move.size == 0)
        return ["drawn"] if any(piles(self._ruleset.after(ours, move)) == piles(theirs) for move in draws) else []

    def _moves(self, position: Position) -> dict[str, list[Move]]:
        moves = defaultdict(list)
        for move in self._ruleset.legal(position):
            for name in self._pairing.names_of(position, move):
                moves[name].append(move)
        return dict(moves)

    def _settled(self, position: Position) -> Position:
        return after_effects(position, self._ruleset._effects_in_play)

    def _annotated(self, position: Position, name: str) -> str:
        """With the facts that differences.toml may pick a move out by."""
        facts = [name]
        for pile in self._ruleset.piles:
            cards = list(map(str, position.face_up(pile)))
            if name[:2] in cards:
                size = cards[::-1].index(name[:2]) + 1
                facts += [f"from:{role_of(pile)}", "whole" if size == len(position.piles[pile]) else "part"]
                facts.append("one" if size == 1 else "several")
                if len(cards) == 4 and len({card[0] for card in cards}) == 1:
                    facts.append("set:complete")
        empty: dict[str, Role] = {"stock:empty": "stock", "foundations:empty": "foundation"}
        return " ".join(
            facts + [fact for fact, role in empty.items() if not position.total(self._ruleset.piles_of(role))]
        )
