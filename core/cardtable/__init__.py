"""Cardtable's public API. Anything that docs/api.md does not name or link to may change.

The names are loaded on first use, so that a worker that only draws cards does not import the game engine.
"""

import typing as _typing

if _typing.TYPE_CHECKING:
    from cardtable._exports import *  # noqa: F403
else:

    def __getattr__(name):
        if name == "__all__":
            return __dir__()
        if not name.startswith("_") and name in __dir__():
            return globals().setdefault(name, getattr(_exports, name))  # noqa: F405
        raise AttributeError(f"module 'cardtable' has no attribute {name!r}")

    def __dir__():
        import cardtable._exports

        return [name for name in dir(cardtable._exports) if not name.startswith("_")]
