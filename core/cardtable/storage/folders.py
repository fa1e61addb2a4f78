"""Where the player's files live."""

import os
from pathlib import Path
from typing import NamedTuple

HOME_VARIABLE = "CARDTABLE_HOME"


class Folders(NamedTuple):
    """None of them need exist yet."""

    settings_file: Path
    decks: Path
    plugins: Path
    data: Path
    cache: Path


def find_folders() -> Folders:
    if named := os.environ.get(HOME_VARIABLE, "").strip():
        config = data = expanded(named).absolute()
        cache = data / "cache"
    else:
        from platformdirs import PlatformDirs

        usual = PlatformDirs("cardtable", appauthor=False)
        config, data, cache = usual.user_config_path, usual.user_data_path, usual.user_cache_path
    return Folders(config / "settings.toml", data / "Decks", data / "plugins", data, cache)


def expanded(path: str | Path) -> Path:
    """With a leading "~" spelt out. `Path.expanduser` would raise for a user who does not exist."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
