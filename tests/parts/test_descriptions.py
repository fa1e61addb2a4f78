"""A subclass of a built-in part loses only what its own code could make untrue."""

import pytest

import cardtable as ct
from cardtable.testing import arrange, check_game
from tests.parts.own_parts import Idle, Reworded, SameFollows, Upward, freecell

LAID = {"t1": "2h Ah 5c", "t2": "9d Kd"}


def automatic(session, move):
    session.play(move, assist=True)
    return [step.text for step in session.steps if step.automatic]


def moving_cards(ruleset):
    return " ".join(ct.Session(ruleset, 1).help["Moving cards"])


def refusal(session, move):
    with pytest.raises(ct.IllegalMove) as refused:
        session.play(move)
    return str(refused.value)


class ThreeArguments(ct.Build):
    def follows(self, card, base, by=None):
        return super().follows(card, base, by)


@pytest.mark.parametrize("lift", ["one", "run", "suit run", "any"])
@pytest.mark.parametrize("build", [SameFollows, ThreeArguments])
def test_follows_may_be_overridden_with_either_signature(build, lift):
    plain, own = (ct.Session(freecell(build=kind, by="any suit", lift=lift), 7) for kind in (ct.Build, build))
    for turn in range(40):
        moves = [plain.text(move) for move in plain.legal]
        assert [own.text(move) for move in own.legal] == moves
        if moves:
            plain.play(moves[turn % len(moves)])
            own.play(moves[turn % len(moves)])
    assert len(own.moves) > 5


def test_legality_refusals_and_help_all_follow_an_overridden_follows():
    session = arrange(freecell(build=Upward), t1="9c 5h 6s", t2="4c", t3="7d")
    assert refusal(session, "6s-t3") == "Columns are built up by one rank, in alternating colours."
    session.play("5h-t2")
    assert moving_cards(session.ruleset).startswith("Columns are built up by one rank, in alternating colours.")
    assert check_game(session.ruleset.game, deals=[1], moves=20).passed


def test_a_table_with_no_name_is_not_explained_wrongly():
    class Twos(ct.Build):
        def follows(self, card, base):
            return card.rank == base.rank - 2

    session = arrange(freecell(build=Twos, lift="suit run"), t1="9c 6s", t2="7d")
    assert refusal(session, "6s-t2") == "The 6 of spades cannot be played on the 7 of diamonds."
    assert "down" not in moving_cards(session.ruleset)


def test_an_overridden_neighbours_is_not_explained_as_one_rank_apart():
    class Equal(ct.UpOrDown):
        def neighbours(self, rank, other):
            return rank == other

    def setup(table, options):
        stock, waste, columns = table.stock((0, 0)), table.waste((1, 0)), table.columns(2, (0, 1))
        return ct.Rules([Equal(columns, waste), ct.Draw(stock, waste)], goal=ct.Clear(columns))

    session = arrange(ct.Game("mine", "Mine", setup).ruleset(), t1="5c", t2="6h", waste="6s")
    assert refusal(session, "5c") == "The 5 of clubs cannot be played on the 6 of spades."
    assert [session.text(move) for move in session.legal] == ["6h"]
    assert "above or below" not in " ".join(session.help["Removing cards"])


def test_an_overridden_base_rank_still_decides_what_starts_a_foundation():
    class FromKings(ct.Found):
        def base_rank(self, position):
            return ct.KING

    session = arrange(freecell(found=FromKings), t1="Ah Kh", t2="As")
    assert refusal(session, "As-f1") == "Only kings can start a foundation."
    session.play("Kh-f1")
    session.play("Ah-f1")
    assert session.moves == ["Kh-f1", "Ah-f1"]


def test_a_docstring_replaces_the_help_and_describe_can_add_to_it():
    class Wordy(ct.Build):
        """Not for players."""

        def describe(self):
            return super().describe() + " Take care."

    assert moving_cards(freecell(build=Reworded)).startswith("Stack the cards downward. Each cell")
    assert "Any card may fill an empty column. Take care." in moving_cards(freecell(build=Wordy))


class Counting(ct.Effect):
    """Counts the moves."""

    def apply(self, position):
        return position.with_extra((position.extra or 0) + 1)


@pytest.mark.parametrize(
    "changes",
    [
        {"build": Reworded},
        {"build": SameFollows},
        {"split": "sources"},
        {"split": "targets"},
        {"more": lambda table: [Idle()]},
        {"more": lambda table: [Counting()]},
    ],
)
def test_autoplay_survives_parts_that_change_nothing(changes):
    assert automatic(arrange(freecell(**changes), **LAID), "5c-c1") == ["Ah-f1", "2h-f1"]


def test_autoplay_leaves_to_the_player_a_move_that_an_effect_would_answer():
    class Penalty(ct.Effect):
        def apply(self, position):
            first, second = self.ruleset.piles_of("tableau")[:2]
            return position if position.cards(first) else position.moved(second, 1, first)

    assert automatic(arrange(freecell(more=lambda table: [Penalty()]), **LAID), "5c-c1") == ["Ah-f1"]


def test_autoplay_does_not_run_an_effect_whose_condition_fails():
    class Unready(ct.Effect):
        def apply(self, position):
            raise AssertionError

    def more(table):
        return [Unready().only_when(ct.Holding(table.piles_of("cell"), least=3))]

    assert automatic(arrange(freecell(more=more), **LAID), "5c-c1") == ["Ah-f1", "2h-f1"]


def test_autoplay_keeps_a_card_that_an_overridden_follows_could_build_on():
    assert automatic(arrange(freecell(build=Upward), **LAID), "5c-c1") == []


@pytest.mark.parametrize(("reads", "expected"), [(None, []), ((), ["Ah-f1", "2h-f1"])])
def test_a_hand_written_rule_keeps_autoplay_by_declaring_what_it_reads(reads, expected):
    class Swap(ct.Rule):
        piles_read = reads

        def refusal(self, position, move):
            return None

    def more(table):
        return [Swap(table.pile("reserve", (9, 0)), table.pile("reserve", (10, 0)))]

    ruleset = freecell(more=more)
    assert automatic(arrange(ruleset, **LAID), "5c-c1") == expected
    assert ("Autoplay does nothing" in moving_cards(ruleset)) == (not expected)


def test_an_effect_can_run_only_at_the_deal():
    once = type("Once", (Counting,), {"only_at_deal": True})
    session = ct.Session(freecell(more=lambda table: [once()]), 1)
    session.play(session.legal[0])
    assert session.position.extra == 1


def test_a_rule_can_list_its_own_moves_and_the_checks_catch_one_that_it_leaves_out():
    def game(count):
        class Listed(ct.Park):
            """Cells."""

            def moves_to_try(self, position):
                sources = [pile for pile in self.sources if position.cards(pile)]
                return [
                    ct.Move(self, pile, 1, cell) for pile in sources for cell in self.targets[:count] if cell != pile
                ]

        return freecell(park=Listed).game

    assert check_game(game(4), deals=[1], moves=10).passed
    assert [failure.check for failure in check_game(game(3), deals=[1], moves=10).failures] == ["legality"]


def delegating(kind):
    class Delegating(ct.Rule):
        def __init__(self, *piles, **arguments):
            self.helper = kind(*piles, **arguments)
            super().__init__(self.helper.sources, self.helper.targets)

        def refusal(self, position, move):
            return self.helper.refusal(position, move)

        def most_cards(self, position, source):
            return self.helper.most_cards(position, source)

        def describe(self):
            return self.helper.describe()

    return Delegating


def test_a_built_in_rule_can_serve_inside_a_hand_written_one():
    own = ct.Session(freecell(build=delegating(ct.Build), park=delegating(ct.Park)), 1)
    plain = ct.Session(freecell(), 1)
    assert list(map(own.text, own.legal)) == list(map(plain.text, plain.legal))
    assert own.help["Moving cards"][:2] == plain.help["Moving cards"][:2]


def test_a_subclass_of_park_can_lift_several_cards():
    two = type("Two", (ct.Park,), {"most_cards": lambda self, position, source: 2})
    session = arrange(freecell(park=two), **LAID)
    session.play("Ah-c1")
    assert refusal(session, "Kd-c1") == "A cell holds only one card."


def test_follows_may_pass_on_whatever_it_is_given():
    class Passing(ct.Build):
        def follows(self, card, base, **more):
            return super().follows(card, base, **more)

    session = arrange(freecell(build=Passing, by="any suit", lift="suit run"), t1="6h 5h", t2="7c")
    session.play("6h-t2")
    assert session.moves == ["6h-t2"]


def with_stock(rules):
    def setup(table, options):
        stock, waste, spare = table.stock((0, 0)), table.waste((1, 0)), table.pile("reserve", (2, 0))
        return ct.Rules(rules(stock, waste, spare), goal=ct.Gather(table.pile("discard", (3, 0))))

    return ct.Game("mine", "Mine", setup).ruleset()


def test_a_subclass_of_draw_can_vary_its_count():
    class Growing(ct.Draw):
        def apply(self, position, move):
            self.count = 1 + position.total(self.targets)
            return super().apply(position, move)

    session = ct.Session(with_stock(lambda stock, waste, spare: [Growing(stock, waste)]), 1)
    for _ in range(3):
        session.play("draw")
    assert session.position.total(session.ruleset.piles_of("waste")) == 1 + 2 + 4


def test_a_redeal_gathers_its_own_targets():
    def rules(stock, waste, spare):
        redeal = ct.Redeal(ct.Draw(stock, waste), 1, always=True)
        redeal.targets += (spare,)
        return [redeal.draw, redeal]

    session = arrange(with_stock(rules), waste="Ah", reserve="2h")
    session.play("redeal")
    assert session.position.total(session.ruleset.piles_of("stock")) == 2


def test_a_rule_that_is_listed_twice_keeps_its_text():
    session = ct.Session(with_stock(lambda stock, waste, spare: [ct.Draw(stock, waste)] * 2), 1)
    assert set(map(session.text, session.legal)) == {"draw"}
