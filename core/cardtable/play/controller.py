"""Turns picking, dropping and cancelling into moves, for mouse, keyboard and terminal alike."""

from collections.abc import Sequence
from functools import cached_property

from cardtable.errors import IllegalMove
from cardtable.games import picks
from cardtable.games.picks import Pick
from cardtable.language import _, sentences
from cardtable.model import Move, Pile, described, flattened, is_available, the_card
from cardtable.model.descriptions import Refilling
from cardtable.play.assists import foundation_rules, homeward_moves
from cardtable.play.session import Session

_POINTLESS = -50  # the appeal of a move, such as from one cell to another, that a click should not make


class Controller:
    """Each action returns the move that it made, or None if it only changed the selection.

    A refused action raises IllegalMove and clears the selection.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self._selection: tuple[tuple[Pick, ...], object] | None = None  # with the position in which it was made

    @property
    def selection(self) -> tuple[Pick, ...]:
        """All that is selected, in order. Only the cards of a group can be several."""
        # A selection belongs to one position, so undo and moves made elsewhere drop it.
        if self._selection is not None and self._selection[1] is self.session.position:
            return self._selection[0]
        return ()

    @property
    def selected(self) -> Pick | None:
        return next(reversed(self.selection), None)

    def cancel(self) -> None:
        self._selection = None

    def click(self, pick: Pick, *, choose_target: bool = False) -> Move | None:
        """Play the cards to their best place, or select them. With `choose_target`, cards to carry are selected."""
        session, selected, held = self.session, self.selected, self.selection
        self.cancel()
        with session.guarded():
            if self._is_grouping(held, pick):
                return self._group(held, pick)
            # The top of an open stock can be paired or played on, as well as drawn.
            completes = selected and pick.pile in self.targets(selected)
            takes_top = completes or (choose_target and pick in self.playable())
            if not takes_top and (pile_move := self._pile_move(pick.pile)):
                return self._play(pile_move)
            if not (selected or session.position.piles[pick.pile]) and (filling := self._filling(pick.pile)):
                return self._play(filling)
            if selected == pick or (selected and selected.pile == pick.pile and choose_target):
                return None
            legal = self._legal(picks.moves_from(session.ruleset, pick))
            taps = [move for move in legal if move.rule.gesture == "tap"]
            if selected and selected.pile != pick.pile and (not taps or completes):
                return self._onto(selected, pick)
            has_choice = choose_target and len(legal) > bool(taps)  # a lone tap leaves nothing to choose
            if has_choice or (not taps and self._pairs(pick, alone=not legal)):
                return self._select(pick)
            best = self._best(pick, taps or legal)
            return self._play(best) if best else self._select(pick)

    def select(self, pick: Pick) -> Move | None:
        """As `click`, for a player who moves by double click: cards that it would play are only selected."""
        selected = self.selected
        completes = selected and (selected == pick or self._pairs(selected) or pick.pile in self.targets(selected))
        completes = completes or self._is_grouping(self.selection, pick)
        if completes or pick.pile.role in ("foundation", "stock") or not self.can_lift(pick):
            return self.click(pick, choose_target=selected is not None)
        return self._select(pick)

    @cached_property
    def has_foundations(self) -> bool:
        """Whether `send_home` means anything in this game."""
        return bool(foundation_rules(self.session.ruleset))

    def send_home(self, pick: Pick | None = None) -> Move:
        """Send this card to a foundation or, if it cannot go, all that can. Returns the first move."""
        session = self.session
        self.cancel()
        with session.guarded():
            founding = foundation_rules(session.ruleset)
            own = [move for move in session.legal if move.rule in founding and (move.source, move.size) == pick]
            moves = own[:1] if pick and pick.pile.role != "foundation" else []
            if not (moves := moves or homeward_moves(session.ruleset, session.position)):
                raise IllegalMove(_("No card can go to a foundation."))
        session.play_all(moves)
        return moves[0]

    def drop(self, pick: Pick, target: Pile) -> Move | None:
        """Put the cards on a pile. Putting them back where they came from does nothing."""
        self.cancel()
        with self.session.guarded():
            if target != pick.pile and self._is_grouping([pick], Pick(target)):
                return self._group([pick], Pick(target))
            return None if target == pick.pile else self._onto(pick, Pick(target))

    def can_lift(self, pick: Pick) -> bool:
        """Whether the cards may be picked up, even if there is nowhere to put them."""
        return self.session.status == "playing" and max(pick.size, 1) <= self.liftable(pick.pile)

    def liftable(self, pile: Pile) -> int:
        """How many of the pile's top cards the rules let be picked up together."""
        session, position = self.session, self.session.position
        if not is_available(position, pile):
            return 0
        with session.guarded():
            rules = (rule for rule in session.ruleset.rules if rule.gesture != "pile" and pile in rule.sources)
            return min(max((rule.most_cards(position, pile) for rule in rules), default=0), len(position.face_up(pile)))

    def targets(self, pick: Pick) -> list[Pile]:
        """The piles on which the cards may be put, and those whose cards may join them in a group."""
        ruleset, chosen = self.session.ruleset, self.selection if pick in self.selection else [pick]
        partners = {pile for move in self._groups_with(chosen) for pile in move.piles}
        others = (pile for pile in ruleset.piles if all(pile != each.pile for each in chosen))
        return [pile for pile in others if pile in partners or self._legal(picks.moves_to(ruleset, pick, pile))]

    def playable(self) -> set[Pick]:
        """The cards that some legal move starts with."""
        moves = [move for move in self.session.legal if move.rule.gesture != "pile"]
        partners = {Pick(pile) for move in moves if move.rule.gesture in picks.JOINING for pile in move.piles}
        return {Pick(move.source, move.size) for move in moves} | partners

    def _onto(self, pick: Pick, other: Pick) -> Move:
        session = self.session
        tried = picks.moves_to(session.ruleset, pick, other.pile)
        if other.size > 1 and (pairs := picks.pair_moves(session.ruleset, pick, other)):
            tried = pairs
        if legal := self._legal(tried):
            return self._play(legal[0])
        raise IllegalMove(picks.why_not(session.ruleset, session.position, pick, tried, other.pile))

    def _pairs(self, pick: Pick, *, alone: bool = True) -> bool:
        """Whether a click selects the card, to be joined by another. `alone` says that it has nowhere else to go."""
        joining = [
            rule for rule in self.session.ruleset.rules if rule.gesture in picks.JOINING and pick.pile in rule.sources
        ]
        if not joining or pick.size != 1:
            return False
        has_partner = any(move.rule in joining and pick.pile in move.piles for move in self.session.legal)
        return has_partner or (alone and self.can_lift(pick))

    def _groups_with(self, chosen: Sequence[Pick]) -> list[Move]:
        groups = (move for move in self.session.legal if move.rule.gesture == "group")
        return [move for move in groups if set(chosen) <= set(map(Pick, move.piles))]

    def _is_grouping(self, held: Sequence[Pick], pick: Pick) -> bool:
        """Whether the click adds to a group or takes from it, and is not the second click of some other move."""
        if len(held) != 1:
            return bool(held)
        others = picks.moves_to(self.session.ruleset, held[0], pick.pile)
        if (
            pick.size != 1
            or self._legal(others)
            or not picks.group_moves(self.session.ruleset, [held[0].pile, pick.pile])
        ):
            return False
        return not others or bool(self._groups_with([*held, pick]))

    def _group(self, held: Sequence[Pick], pick: Pick) -> Move | None:
        if pick in held:
            return self._select(*(each for each in held if each != pick))
        chosen, session = [*held, pick], self.session
        tried = picks.group_moves(session.ruleset, [each.pile for each in chosen]) if pick.size == 1 else []
        if legal := self._legal(tried):
            return self._play(legal[0])
        if self._groups_with(chosen):
            return self._select(*chosen)
        raise IllegalMove(picks.why_not(session.ruleset, session.position, pick, tried, held[-1].pile))

    def _pile_move(self, pile: Pile) -> Move | None:
        """The draw or redeal that a click on the pile makes. None if the click is meant for its top card."""
        ruleset, position = self.session.ruleset, self.session.position
        tried = picks.pile_moves(ruleset, pile)
        if legal := self._legal(tried):
            return legal[0]
        if tried and not self.liftable(pile):
            # A stock's first rule gives the reason while it has cards; its last, the redeal, once it is empty.
            raise IllegalMove(ruleset.refusal(position, tried[0 if position.piles[pile] else -1]))
        if position.piles[pile] and not position.face_up(pile):
            refills = (each for _effect, each in described(ruleset.effects, Refilling))
            if any(pile in flattened([each.source, each.sources or ()]) for each in refills):
                raise IllegalMove(_("These cards are dealt by themselves, as they are needed."))
        return None

    def _best(self, pick: Pick, legal: Sequence[Move]) -> Move | None:
        """The move that a click on the cards makes, or None if the player has to choose."""
        ruleset, position = self.session.ruleset, self.session.position
        if not legal:
            raise IllegalMove(picks.why_not(ruleset, position, pick, picks.moves_from(ruleset, pick)))
        if pick.pile.role == "foundation" and legal[0].rule.gesture != "tap":
            raise IllegalMove(_("A click never takes a card off a foundation. Drag it instead."))
        best = picks.best_of(position, legal)
        if best and best.rule.appeal(position, best) <= _POINTLESS:
            raise IllegalMove(sentences(_("{card} has nowhere better to go.", card=the_card(best.card(position)))))
        return best

    def _filling(self, space: Pile) -> Move | None:
        """The move that a click on an empty place makes, if only one card could usefully go there."""
        position, rules = self.session.position, self.session.ruleset.rules
        if space.role == "discard" or not any(space in rule.targets and rule.gesture != "pile" for rule in rules):
            return None
        moves = [move for move in self.session.legal if move.target == space and move.source.role != "foundation"]
        if not moves and space.role != "waste":
            raise IllegalMove(_("No card can go there now."))
        moves = [move for move in moves if move.rule.appeal(position, move) > _POINTLESS]
        if len(moves) > 1:
            raise IllegalMove(_("Several cards could go there. Choose the card first."))
        return next(iter(moves), None)

    def _legal(self, moves: Sequence[Move]) -> list[Move]:
        return [move for move in moves if move in self.session.legal]

    def _select(self, *chosen: Pick) -> Move | None:
        self._selection = (chosen, self.session.position)
        return None

    def _play(self, move: Move) -> Move:
        self.session.play(move, assist=True)
        return move
