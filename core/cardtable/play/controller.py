"""Turns picking, dropping and cancelling into moves, for mouse, keyboard and terminal alike."""

from collections.abc import Sequence

from cardtable.errors import IllegalMove
from cardtable.games import picks
from cardtable.games.picks import Pick
from cardtable.language import _, sentences
from cardtable.model import Move, Pile, is_available, the_card
from cardtable.play.session import Session

_POINTLESS = -50  # the appeal of a move, such as from one cell to another, that a click should not make


class Controller:
    """Each action returns the move that it made, or None if it only changed the selection.

    A refused action raises IllegalMove and clears the selection.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self._selection: tuple[Pick, object] | None = None

    @property
    def selected(self) -> Pick | None:
        # A selection belongs to one position, so undo and moves made elsewhere drop it.
        if self._selection is not None and self._selection[1] is self.session.position:
            return self._selection[0]
        return None

    def cancel(self) -> None:
        self._selection = None

    def click(self, pick: Pick, *, choose_target: bool = False) -> Move | None:
        """Play the cards to their best place, or select them. With `choose_target`, cards to carry are selected."""
        session, selected = self.session, self.selected
        self.cancel()
        with session.guarded():
            if pile_moves := picks.pile_moves(session.ruleset, pick.pile):
                if legal := self._legal(pile_moves):
                    return self._play(legal[0])
                if not session.position.face_up(pick.pile):
                    # A stock's first rule gives the reason while it has cards; its last, the redeal, once it is empty.
                    refused = pile_moves[0 if session.position.piles[pick.pile] else -1]
                    raise IllegalMove(session.ruleset.refusal(session.position, refused))
            if selected == pick or (selected and selected.pile == pick.pile and choose_target):
                return None
            tried = picks.moves_from(session.ruleset, pick)
            legal = self._legal(tried)
            taps = [move for move in legal if move.rule.gesture == "tap"]
            if selected and selected.pile != pick.pile and (not taps or pick.pile in self.targets(selected)):
                return self._onto(selected, pick)
            if self._pairs(pick) and not taps:
                return self._select(pick)
            if not legal:
                raise IllegalMove(picks.why_not(session.ruleset, session.position, pick, tried))
            best = None if choose_target and not taps else picks.best_of(session.position, taps or legal)
            if best and best.rule.appeal(session.position, best) <= _POINTLESS:
                card = the_card(best.card(session.position))
                raise IllegalMove(sentences(_("{card} has nowhere better to go.", card=card)))
            return self._play(best) if best else self._select(pick)

    def drop(self, pick: Pick, target: Pile) -> Move | None:
        """Put the cards on a pile. Putting them back where they came from does nothing."""
        self.cancel()
        with self.session.guarded():
            return None if target == pick.pile else self._onto(pick, Pick(target))

    def can_lift(self, pick: Pick) -> bool:
        """Whether the cards may be picked up, even if there is nowhere to put them."""
        session, position = self.session, self.session.position
        if session.status != "playing" or not is_available(position, pick.pile):
            return False
        with session.guarded():
            rules = (rule for rule in session.ruleset.rules if rule.gesture != "pile" and pick.pile in rule.sources)
            shown = len(position.face_up(pick.pile))
            return pick.size <= shown and any(pick.size <= rule.most_cards(position, pick.pile) for rule in rules)

    def targets(self, pick: Pick) -> list[Pile]:
        """The piles on which the cards may be put."""
        ruleset = self.session.ruleset
        others = (pile for pile in ruleset.piles if pile != pick.pile)
        return [pile for pile in others if self._legal(picks.moves_to(ruleset, pick, pile))]

    def playable(self) -> set[Pick]:
        """The cards that some legal move starts with."""
        moves = [move for move in self.session.legal if move.rule.gesture != "pile"]
        partners = {Pick(move.target) for move in moves if move.rule.gesture == "pair" and move.target}
        return {Pick(move.source, move.size) for move in moves} | partners

    def _onto(self, pick: Pick, other: Pick) -> Move:
        session = self.session
        tried = picks.moves_to(session.ruleset, pick, other.pile)
        if other.size > 1 and (pairs := picks.pair_moves(session.ruleset, pick, other)):
            tried = pairs
        if legal := self._legal(tried):
            return self._play(legal[0])
        raise IllegalMove(picks.why_not(session.ruleset, session.position, pick, tried, other.pile))

    def _pairs(self, pick: Pick) -> bool:
        rules = self.session.ruleset.rules
        paired = any(rule.gesture == "pair" and pick.pile in rule.sources for rule in rules)
        return paired and pick.size == 1 and self.can_lift(pick)

    def _legal(self, moves: Sequence[Move]) -> list[Move]:
        return [move for move in moves if move in self.session.legal]

    def _select(self, pick: Pick) -> Move | None:
        self._selection = (pick, self.session.position)
        return None

    def _play(self, move: Move) -> Move:
        self.session.play(move, assist=True)
        return move
