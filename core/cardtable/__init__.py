"""Cardtable's public API. Anything that docs/api.md does not name or link to may change.

The names are loaded on first use, so that a worker that only draws cards does not import the game engine.
"""

import typing as _typing

if _typing.TYPE_CHECKING:
    from cardtable._exports import *  # noqa: F403
else:
    # Only a front end needs these, so importing a game does not wait for them either.
    _LATER = {"App": "app.application", "Catalog": "plugins.catalog", "Plugin": "plugins.catalog"}

    def __getattr__(name):
        from importlib import import_module

        if name == "__all__" or name in __dir__():
            return globals().setdefault(name, getattr(import_module(f"cardtable.{_LATER.get(name, '_exports')}"), name))
        raise AttributeError(f"module 'cardtable' has no attribute {name!r}")

    def __dir__():
        from cardtable._exports import __all__

        return __all__
