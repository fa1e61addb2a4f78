import pytest
from cardtable_accordion import ACCORDION

from cardtable import IllegalMove
from cardtable.testing import arrange, assert_conforms


def test_it_conforms() -> None:
    assert_conforms(ACCORDION, deals=[1], moves=12)


def test_piles_leap_back_by_one_place_or_three() -> None:
    session = arrange(ACCORDION.ruleset(), t1="5h", t2="5c", t3="9c", t4="9h")
    with pytest.raises(IllegalMove, match="one place or by three"):
        session.play("9c-5h")
    for move in ["9h-5h", "9c-5c", "9c-9h"]:
        session.play(move)
    assert session.status == "won"
