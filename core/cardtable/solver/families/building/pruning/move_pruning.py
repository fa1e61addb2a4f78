"""Leaves out moves that can always be made later, in games where runs move freely.

Only the move of a *lead* changes such a game for good. A lead is the lowest card of a column's top run, the top of a
reserve, or a card from a stock whose order matters. The other moves are *optional*: sending a built card home, taking
a card back, and playing from a stock that offers all its cards at any time. An optional move stays possible, since
its place stays free. So if the game can be won, it can be won making each optional move only when a lead needs it,
directly or through other optional moves.
"""

from cardtable.model import FACES
from cardtable.solver.families.building.game import BuildingGame
from cardtable.solver.families.building.state.faces import Faces
from cardtable.solver.families.building.state.foundations import Foundations


def optional_moves_can_wait(game: BuildingGame, faces: Faces) -> bool:
    """With copies of a card, limits on spaces, or ranks out of order, an optional move may matter in other ways."""
    in_order = game.found is not None and faces.base == 0 and game.descent is not None and not game.descent.wrap
    return in_order and max(faces.copies) == 1 and game.build.spaces_from is None


class MovePruner:
    """Sets of cards are bit masks of faces."""

    def __init__(self, faces: Faces) -> None:
        self._kind, self._wants = faces.kind, faces.wants
        self._hosts = dict(zip(faces.kind, faces.hosts, strict=True))
        self._rivals = {kind: [card for card in faces.in_pack if faces.kind[card] == kind] for kind in faces.kind}
        self._up_to = [sum(1 << lower for lower in range(card % 4, card + 1, 4)) for card in range(FACES)]

    def worth_moving(
        self, home: Foundations, leads: int, lead_kinds: int, built: int, loose: int, bare: int
    ) -> tuple[int, int]:
        """The cards worth founding and the cards worth bringing to a column.

        `built` lie in top runs, `loose` can be had from the stock at will, and `bare` are the kinds that have a host.
        """
        kind_of, wants = self._kind, self._wants
        on_call, returnable = built | loose, home.returnable
        ladders = to_found = to_bring = 0
        lacking = lead_kinds
        for card in home.accepts:
            ladder = covered = 0
            while on_call >> card & 1:
                ladder |= 1 << card
                if built >> card & 1:
                    covered |= wants[card]
                card += 4
            ladders |= ladder
            if leads >> card & 1:
                # To be bared, a card in a column needs another host for what lies on it.
                to_found |= ladder
                lacking |= covered | wants[card]
        done = bare
        while pending := lacking & ~done:
            kind = pending & -pending
            done |= kind
            for host in self._hosts[kind]:
                if loose >> host & 1:
                    to_bring |= 1 << host
                    lacking |= kind_of[host]
                while returnable >> host & 1:
                    # The cards above it on its foundation must come back first.
                    to_bring |= 1 << host
                    lacking |= kind_of[host]
                    host += 4
            for rival in self._rivals[kind]:
                if (built & ladders) >> rival & 1:
                    # Founding it would free the host that it lies on.
                    to_found |= ladders & self._up_to[rival]
                    while rival >= 0 and ladders >> rival & 1:
                        if built >> rival & 1:
                            lacking |= wants[rival]
                        rival -= 4
        return to_found, to_bring
