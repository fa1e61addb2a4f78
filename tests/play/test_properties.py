"""Invariants of every game under random play, checked without the conformance suite."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

import cardtable as ct
from tests.core.playing import VARIED, legal, ruleset, wander

every_game = pytest.mark.parametrize("game", VARIED)
PIECES = ["7h", "Kd", "10c", "t1", "t7", "f", "w", "s", "d", "draw", "0", "99", "\u0663", "\0", "\n", *"+->@/ "]
deals = st.integers(1, 2**31 - 1)
lengths = st.integers(5, 40)


def reason(session: ct.Session, move: ct.Move | str) -> str | None:
    count = len(session.moves)
    try:
        session.play(move)
    except ct.MoveError as error:
        return str(error)
    session.rewind(count)
    return None


def any_moves(session: ct.Session, chance: Random) -> list[ct.Move]:
    rules, piles = session.ruleset.rules, session.ruleset.piles
    return [
        ct.Move(rule, chance.choice(rule.sources or piles), size, chance.choice([*rule.targets, chance.choice(piles)]))
        for rule in rules
        for size in (0, 1, 1, 1, 1, 2, 3, 60)
    ]


@every_game
@settings(max_examples=3)
@given(deals, lengths)
def test_cards_are_conserved_and_undo_and_redo_are_exact(game: str, deal: int, length: int) -> None:
    session, chance, states = ct.Session(ruleset(game), deal), Random(deal), []

    def state() -> object:
        return session.position, session.score, session.breakdown, session.legal, session.status, session.view

    while session.legal and len(states) < length:
        states.append(state())
        session.play(chance.choice(session.legal), assist=True)
        assert Counter(card for cards in session.position.piles for card in cards) == Counter(session.ruleset.pack)
    last = state()
    for earlier in reversed(states):
        session.undo()
        assert state() == earlier
    for _ in states:
        session.redo()
    assert state() == last


@every_game
@settings(max_examples=3)
@given(deals, lengths)
def test_a_move_is_accepted_exactly_when_it_is_listed(game: str, deal: int, length: int) -> None:
    session = wander(ct.Session(ruleset(game), deal), deal, length)
    for move in [*any_moves(session, Random(deal)), *session.legal[:5]]:
        refused = reason(session, move)
        assert (refused is None) == (move in session.legal)
        assert refused == session.ruleset.refusal(session.position, move)
        assert refused is None or (refused[0].isupper() and refused.endswith("."))
    assert (session.status == "playing") == bool(session.legal)
    assert [session.ruleset.parse(session.position, session.text(move)) for move in session.legal] == [*session.legal]


@every_game
@settings(max_examples=3)
@given(deals, st.integers(0, 15))
def test_permuting_hidden_cards_changes_nothing_that_is_shown(game: str, deal: int, length: int) -> None:
    rules, chance = ruleset(game, face_down=True) if game == "piramide" else ruleset(game), Random(deal)
    position = wander(ct.Session(rules, deal), deal, length).position
    faces = (pair for pile in rules.piles for pair in zip(position.cards(pile), position.seen(pile), strict=True))
    hidden = [card for card, seen in faces if seen is None]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    permuted = position._replace(piles=tuple(tuple(swap.get(card, card) for card in each) for each in position.piles))
    first, second = (ct.Session(rules, deal, start=start) for start in (position, permuted))
    assert (first.view, first.tutor, legal(first)) == (second.view, second.tutor, legal(second))
    cards = [*hidden[:6], *chance.sample(rules.pack, 4)]
    typed = [text for card in cards for text in (f"{card}", f"{card}-t1", f"{card}+{cards[-1]}")]
    for move in [*any_moves(first, chance), *typed]:
        assert reason(first, move) == reason(second, move)


@settings(max_examples=200)
@given(st.sampled_from(["pyramid", "klondike", "spider"]), st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_is_a_move_or_a_move_error(game: str, text: str) -> None:
    reason(ct.Session(ruleset(game), 1), text)
