"""Tools for testing a game: the conformance suite, and hand-arranged positions. It needs no test framework."""

from cardtable.testing.conformance import assert_conforms, check_game
from cardtable.testing.positions import arrange
from cardtable.testing.report import CHECKS, Failure, Report

__all__ = ["CHECKS", "Failure", "Report", "arrange", "assert_conforms", "check_game"]
