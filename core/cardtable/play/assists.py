"""Moves made on the player's behalf: safe cards to the foundations, and the end of a game that is as good as won."""

from collections.abc import Iterable

from cardtable.model import Card, Move, Pile, Position, Rule, RuleEngine, allowed_moves, flattened
from cardtable.model.descriptions import Dealing, Gathering, Placement, Redealing, Refilling
from cardtable.model.engine import after_effects
from cardtable.model.parts import described, description_of
from cardtable.model.relations import UP_IN_SUIT, relation_of


def foundation_rules(ruleset: RuleEngine) -> dict[Rule, Placement]:
    return {rule: each for rule, each in described(ruleset.rules, Placement) if each.base}


def can_autoplay(ruleset: RuleEngine) -> bool:
    """Whether the game has foundations, and it can be told which cards its other parts may need."""
    placed_on = {pile for _rule, each in described(ruleset.rules, Placement) for pile in each.targets}
    return bool(foundation_rules(ruleset)) and placed_on.isdisjoint(_piles_in_use(ruleset))


def _piles_in_use(ruleset: RuleEngine) -> set[Pile]:
    """The piles whose cards may matter in some way besides being built on."""
    effects = (effect for effect in ruleset._effects_in_play if effect not in ruleset.hand_written)
    if not all(isinstance(description_of(effect), Refilling) for effect in effects):
        return set(ruleset.piles)
    piles: set[Pile] = set()
    for rule in ruleset.rules:
        if rule not in ruleset.hand_written and isinstance(description_of(rule), Gathering):
            piles.update(rule.sources, rule.targets)
        elif rule in ruleset.hand_written or not isinstance(description_of(rule), Placement | Dealing | Redealing):
            read = ruleset.piles if rule.piles_read is None else flattened(rule.piles_read)
            piles.update(read, rule.sources, rule.targets)
        elif rule._phase:
            piles.update(ruleset.piles)
    return piles


def safe_move(ruleset: RuleEngine, position: Position) -> Move | None:
    """A move to a foundation of a card that nothing still in play could need."""
    if not can_autoplay(ruleset):
        return None
    # Taking a card out of a waste drawn in threes changes which cards come up on the next pass.
    grouped = (draw.targets for _rule, draw in described(ruleset.rules, Dealing) if draw.count > 1)
    left_alone = _piles_in_use(ruleset).union(*grouped)
    for move in _founding(ruleset, position):
        if not (move.source in left_alone or _is_needed(ruleset, position, move) or _has_side_effect(position, move)):
            return move
    return None


def _founding(ruleset: RuleEngine, position: Position) -> list[Move]:
    """The legal moves to a foundation, lowest card first."""
    if ruleset.goal.reached(position):
        return []
    rules = foundation_rules(ruleset)
    foundations = {pile for rule in rules for pile in rule.targets}
    moves = [move for rule in rules for move in allowed_moves(rule, position) if move.source not in foundations]
    return sorted(moves, key=lambda move: len(position.piles[move.target or move.source]))


def homeward_moves(ruleset: RuleEngine, position: Position) -> list[Move]:
    """Every card that can go to a foundation, one after another, needed or not."""
    moves, seen = [], set()
    while position.piles not in seen and (choices := _founding(ruleset, position)):
        seen.add(position.piles)
        moves.append(choices[0])
        position = ruleset.after(position, choices[0])
    return moves


def _is_needed(ruleset: RuleEngine, position: Position, move: Move) -> bool:
    founding = foundation_rules(ruleset)
    found, card = founding[move.rule], move.card(position)
    assert found.base
    base, foundations = found.base.at(position), {pile for each in founding.values() for pile in each.targets}
    if _is_a_choice(found, founding.values(), position, move):
        return True
    if found.capacity is not None or found.one_each:
        base = 0  # such foundations may have no place for a card of the base rank
    away = set(ruleset.pack).difference(*(position.piles[pile] for pile in foundations))
    builds = [each for rule, each in described(ruleset.rules, Placement) if rule not in founding]
    may_return = any(foundations.intersection(build.sources) for build in builds)

    def could_hold(holder: Card) -> set[Card]:
        # A card of the base rank goes straight home, so it never needs one to lie on.
        faces = frozenset().union(*(build.fits[holder.face] for build in builds))
        return {each for each in ruleset.pack if each.face in faces and each.rank != base}

    held = could_hold(card)
    if card.rank == base:
        # Where ranks wrap, it could hold the last cards to go home. No player keeps it back for those.
        held = {each for each in held if (each.rank + 1 - base) % ruleset.top_rank}
    elif any(card.face in found.fits[each.face] for each in away):
        return True  # with two packs, its twin may need the place more, until there is one for each
    # A card that is home counts too if it might be brought back to hold another.
    while may_return and held.isdisjoint(away) and (more := set().union(*map(could_hold, held)) - held):
        held |= more
    return not held.isdisjoint(away)


def _is_a_choice(found: Placement, founding: Iterable[Placement], position: Position, move: Move) -> bool:
    """Whether the move settles something that is the player's to decide: a base rank, a direction, or which pile."""
    assert found.base
    face = move.card(position).face
    others = (each for each in founding if (each.fits, each.base) != (found.fits, found.base))
    elsewhere = any(face in each.space_faces(position) or any(face in row for row in each.fits) for each in others)
    return elsewhere or bool(found.one_way or found.led) or not (found.base.at(position) or move.onto(position))


def _has_side_effect(position: Position, move: Move) -> bool:
    """Whether a hand-written effect would answer the move by moving cards, which is then the player's choice."""
    ruleset, position = move.rule.ruleset, move.rule.apply(position, move)
    for effect in ruleset._effects_in_play:
        before, position = position, after_effects(position, [effect])
        if effect in ruleset.hand_written and position.piles != before.piles:
            return True
    return False


def finishing_moves(ruleset: RuleEngine, position: Position) -> list[Move]:
    """The rest of the game, if all that is left is to turn the stock and put cards on the foundations."""
    hidden = any(position.face_down(pile) for pile in ruleset.piles if pile.role != "stock")
    if hidden or not any(_in_order(position, *each) for each in foundation_rules(ruleset).items()):
        return []
    stock_rules = described(ruleset.rules, Dealing) + described(ruleset.rules, Redealing)
    # Where nothing is built, going through the stock is the whole game, and so is left to the player.
    is_built = any(each.is_building for _rule, each in described(ruleset.rules, Placement))
    if not is_built and position.total(ruleset.piles_of("stock")):
        return []
    turning = [rule for rule, _each in stock_rules if rule.targets[0].role == "waste"]
    moves, seen = [], set()
    while not ruleset.goal.reached(position):
        choices = _founding(ruleset, position) or [move for rule in turning for move in allowed_moves(rule, position)]
        if not choices or position.piles in seen:
            return []
        seen.add(position.piles)
        moves.append(choices[0])
        position = ruleset.after(position, choices[0])
    return moves


def _in_order(position: Position, rule: Rule, found: Placement) -> bool:
    """Whether no column has a card lying on one that must go home before it. Any unusual rule is just tried."""
    ruleset = rule.ruleset
    if rule in ruleset.hand_written or not found.base or found.fits != relation_of(UP_IN_SUIT, ruleset.pack):
        return True
    base = found.base.at(position)
    for pile in ruleset.piles_of("tableau"):
        last_height: dict[str, int] = {}
        for card in position.piles[pile]:
            height = (card.rank - base) % ruleset.top_rank
            if height > last_height.get(card.suit, height):
                return False
            last_height[card.suit] = height
    return True
