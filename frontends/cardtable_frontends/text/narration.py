"""The table in words. Nothing depends on columns, colour or symbols, so it reads aloud as well as it looks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardtable import Card, Pile, Session, View
from cardtable.language.phrases import capitalized, clock, counted

Cards = Sequence[Card | None]


class Narrator:
    """Describes views only, so it cannot give a face-down card away."""

    def __init__(self, view: View, *, compact: bool = False) -> None:
        self._view = view
        self._compact = compact
        covering = {other for pile in view.piles for other in pile.covered_by}
        self._overlapping = [pile for pile in view.piles if pile.covered_by or pile in covering]

    def table(self) -> list[str]:
        apart = [self.pile(pile) for pile in self._view.piles if pile not in self._overlapping]
        return [*self._rows(), *self._uncovered(), *apart]

    def changes(self, before: View) -> list[str]:
        changed = [pile for pile, cards in self._view.piles.items() if cards != before.piles[pile]]
        apart = [self.pile(pile) for pile in changed if pile not in self._overlapping]
        return [*(self._uncovered() if len(apart) < len(changed) else []), *apart]

    def pile(self, pile: Pile) -> str:
        cards = self._view.piles[pile]
        label = capitalized(pile.label.removeprefix("the "))
        typed = "" if pile.name == pile.role else f" ({pile.name})"
        return f"{label}{typed}: {self._contents(pile, cards) if cards else 'empty'}."

    def _contents(self, pile: Pile, cards: Cards) -> str:
        face_up = [card for card in cards if card]
        if not face_up:
            return f"{counted(len(cards), 'card')} face down"
        if pile.fan == "none" or pile.shows:
            # Only as much as would show on a real table.
            *under, top = face_up[-(pile.shows or 1) :]
            beneath = [self._name(card) for card in reversed(under)]
            if more := len(cards) - len(under) - 1:
                beneath.append(f"{more} more")
            return self._name(top, with_code=True) + (f", on {', '.join(beneath)}" if beneath else "")
        hidden = [f"{len(cards) - len(face_up)} face down"] if len(face_up) < len(cards) else []
        return ", ".join([*hidden, *map(self._name, face_up[:-1]), self._name(face_up[-1], with_code=True)])

    def _rows(self) -> Iterator[str]:
        in_reading_order = sorted(self._overlapping, key=lambda pile: pile.at[::-1])
        for number, (_, row) in enumerate(groupby(in_reading_order, lambda pile: pile.at[1]), 1):
            places = [self._view.piles[pile] for pile in row]
            if any(places):
                yield f"Row {number}: {', '.join(self._places(places))}."

    def _places(self, places: Sequence[Cards]) -> Iterator[str]:
        # Gaps are told because they show which cards cover which.
        names = [self._name(cards[-1]) if cards and cards[-1] else "face down" if cards else "gap" for cards in places]
        for name, same in groupby(names):
            count = len(list(same))
            if name == "gap":
                yield counted(count, name) if count > 1 else name
            else:
                yield from [f"{count} {name}"] if name == "face down" else [name] * count

    def _uncovered(self) -> list[str]:
        piles = self._view.piles
        free = [pile for pile in self._overlapping if piles[pile] and not any(map(piles.get, pile.covered_by))]
        names = [
            self._name(top, with_code=True) for pile in sorted(free, key=lambda p: p.at) if (top := piles[pile][-1])
        ]
        return [f"Uncovered: {', '.join(names) or 'none'}."] if self._overlapping else []

    def _name(self, card: Card, *, with_code: bool = False) -> str:
        if self._compact:
            return str(card)
        return f"{card.name} ({card})" if with_code else card.name


def title(session: Session) -> str:
    deal = "" if session.deal.number is None else f", deal {session.deal.number}"
    moves = len(session.moves)
    progress = f", after {counted(moves, 'move')} and {clock(session.clock.seconds)}" if moves else ""
    return f"{session.ruleset.game.name}{deal}{progress}."


def standing(session: Session) -> list[str]:
    """The score, and then the tutor's line or how the game ended."""
    redeals = session.view.redeals_left
    lines = [f"Score: {session.score}." + ("" if redeals is None else f" Redeals left: {redeals}.")]
    if session.status == "won":
        took = f"{counted(len(session.moves), 'move')} and {clock(session.clock.seconds)}"
        lines.append(f"You won, in {took}. Type new, menu or quit.")
    elif session.status == "lost":
        lines.append(f"No move is left: the game is lost. Type {'undo, ' * session.can_undo}new, menu or quit.")
    elif session.options.tutor:
        lines.append(session.tutor)
    return lines
