"""Moves as text.

Written: "draw", "Kh", "6h+7c", "7h-t3". Where a pack holds a face twice, a card names its pile: "7h@t1-t3";
and if that pile shows the face again above it, the number of cards moved: "7h@t1/5-t3".
Also read: a card alone (to its best place), "7h-8s", "t1-t3", "7h-f" (any foundation), and any letter case.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cardtable.errors import AmbiguousMove, IllegalMove, InvalidMove, closest, did_you_mean
from cardtable.games import picks
from cardtable.games.picks import Pick
from cardtable.language.phrases import capitalized, listed
from cardtable.model.cards import find_card
from cardtable.model.moves import Move
from cardtable.model.piles import Pile
from cardtable.model.position import Position

if TYPE_CHECKING:
    from cardtable.games.ruleset import Ruleset

_PLACE = r"[a-z0-9]+(?:@[a-z0-9]+(?:/[0-9]{1,3})?)?"
_MOVE = re.compile(rf"({_PLACE})(?:\s*([-+>]|\sto\s|\s)\s*({_PLACE}))?")


def write(ruleset: Ruleset, position: Position, move: Move) -> str:
    rule, source, size, target = move
    if rule.gesture == "pile":
        return rule.word if len(rule.sources) == 1 else f"{rule.word}@{source}"
    if rule.gesture == "pair" and target is not None:
        pair = sorted((source, target), key=lambda pile: position.piles[pile][-1].face)
        return "+".join(_card_text(ruleset, position, Pick(pile)) for pile in pair)
    card = _card_text(ruleset, position, Pick(source, size))
    alone = target is None or (rule.gesture == "tap" and len(picks.moves_from(ruleset, Pick(source, size))) == 1)
    return card if alone else f"{card}-{target}"


def _card_text(ruleset: Ruleset, position: Position, pick: Pick) -> str:
    card, *above = position.piles[pick.pile][-pick.size :]
    if all(each == each.face for each in ruleset.pack):
        return str(card)
    depth = f"/{pick.size}" if any(each.face == card.face for each in above) else ""
    return f"{card}@{pick.pile}{depth}"


def spoken(position: Position, move: Move) -> str:
    """A move as an instruction, such as "Move the 7 of hearts onto the 8 of spades"."""
    if move.rule.gesture == "pile":
        word = move.rule.word
        return f"Draw from {move.source.label}" if word == "draw" else capitalized(word)
    card, onto = move.card(position).name, move.onto(position)
    if move.rule.gesture == "pair" and onto:
        return f"Pair the {card} with the {onto.name}"
    if move.rule.gesture == "tap" or move.target is None:
        return f"Play the {card}"
    if onto and move.target.role == "tableau" and position.face_up(move.target):
        return f"Move the {card} onto the {onto.name}"
    return f"Move the {card} to {move.target.label}"


def read(ruleset: Ruleset, position: Position, text: str) -> Move:
    typed = text.strip().lower()
    if by_word := _by_word(ruleset, typed):
        for move in by_word:
            if ruleset.refusal(position, move) is None:
                return move
        raise IllegalMove(ruleset.refusal(position, by_word[0]))
    match = _MOVE.fullmatch(typed)
    if not match:
        raise _invalid(ruleset, text)
    first, link, second = match.groups()
    tries = [
        attempt
        for pick in _picks(ruleset, position, first, text)
        for attempt in _attempts(ruleset, position, pick, link, second, text)
    ]
    legal = {move: pick for pick, _, moves in tries for move in moves if ruleset.refusal(position, move) is None}
    if not legal:
        pick, target, moves = next((attempt for attempt in tries if attempt[2]), tries[0])
        raise IllegalMove(picks.why_not(ruleset, position, pick, moves, target))
    one_start = len({pick.pile for pick in legal.values()}) == 1
    if len(legal) == 1 or (one_start and all(move.rule.gesture != "pair" for move in legal)):
        # "t1-t3" onto a space could mean any part of a run: take the longest.
        longest = max(move.size for move in legal)
        if best := picks.best_of(position, [move for move in legal if move.size == longest]):
            return best
    meanings = listed((write(ruleset, position, move) for move in legal), "or")
    raise AmbiguousMove(f'"{text.strip()}" could mean {meanings}.')


def _by_word(ruleset: Ruleset, typed: str) -> list[Move]:
    return [
        Move(rule, source, 0)
        for rule in ruleset.rules
        if rule.gesture == "pile"
        for source in rule.sources
        if typed in (rule.word.lower(), f"{rule.word.lower()}@{source}")
    ]


def _attempts(
    ruleset: Ruleset, position: Position, pick: Pick, link: str | None, second: str | None, text: str
) -> list[tuple[Pick, Pile | None, list[Move]]]:
    if second is None:
        return [(pick, None, picks.moves_from(ruleset, pick))]
    if link != "+" and (piles := _piles(ruleset, second)):
        return [(pick, pile, picks.moves_to(ruleset, pick, pile)) for pile in piles]
    others = _picks(ruleset, position, second, text)
    if link == "+":
        if not any(rule.gesture == "pair" for rule in ruleset.rules):
            raise IllegalMove("Cards are not paired in this game.")
        # A card already removed is the one to explain, whichever was named first.
        attempts = [(pick, other, picks.pair_moves(ruleset, pick, other)) for other in others]
        return [
            (other, pick.pile, moves) if not moves and other.pile.role == "discard" else (pick, other.pile, moves)
            for pick, other, moves in attempts
        ]
    if all(other.size > 1 for other in others):
        raise IllegalMove("Cards can only be played on the top card of a pile.")
    return [(pick, other.pile, picks.moves_to(ruleset, pick, other.pile)) for other in others if other.size == 1]


def _piles(ruleset: Ruleset, name: str) -> list[Pile]:
    """The pile with this name, or every pile of a kind: "f" or "foundation"."""
    return [pile for pile in ruleset.piles if name in (pile.name, pile.role, pile.role[0])]


def _picks(ruleset: Ruleset, position: Position, place: str, text: str) -> list[Pick]:
    if piles := _piles(ruleset, place):
        return [Pick(pile, size + 1) for pile in piles for size in range(len(position.face_up(pile)) or 1)]
    face, _, where = place.partition("@")
    name, _, depth = where.partition("/")
    card, piles = find_card(face), _piles(ruleset, name) if name else list(ruleset.piles)
    if card is None or not piles:
        raise _invalid(ruleset, text)
    found = [
        Pick(pile, size)
        for pile in piles
        for size, each in enumerate(reversed(position.face_up(pile)), 1)
        if each.face == card.face and (not depth or size == int(depth))
    ]
    if not found:
        # The same words wherever the card is, so that asking gives nothing away.
        place = f"in {piles[0].label}" if name else "on the table"
        raise IllegalMove(f"The {card.name} is not face up {place}. A face-down card cannot be played.")
    return found[:1] if name and len(piles) == 1 else found


def examples(ruleset: Ruleset) -> list[str]:
    """A sample of each form of move that the game has."""
    samples = {"tap": "Kh", "pair": "6h+7c"}
    return list(
        dict.fromkeys(
            rule.word
            if rule.gesture == "pile"
            else samples.get(rule.gesture) or "-".join(["7h", *map(str, rule.targets[:1])])
            for rule in ruleset.rules
            if rule.sources
        )
    )


def _invalid(ruleset: Ruleset, text: str) -> InvalidMove:
    words = [rule.word for rule in ruleset.rules if rule.gesture == "pile"]
    advice = did_you_mean(text, words) or f" Moves look like {listed(examples(ruleset), 'or')}."
    error = InvalidMove(f'"{text.strip()[:40]}" is not a move in {ruleset.game.name}.{advice}')
    error.suggestion = closest(text, words)
    return error
