"""Decides whether a game can be won. It sees every card, face down or not."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.solver.solving import Solution, solve
    from cardtable.solver.surveying import Survey, survey
else:

    def __getattr__(name):
        # Loaded on first use, so that a front end that imports only the advisor starts no slower.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "surveying" if name.lower() == "survey" else "solving"
        return getattr(import_module(f"{__name__}.{module}"), name)


__all__ = ["Solution", "Survey", "solve", "survey"]
