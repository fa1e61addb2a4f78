"""Packs a drawn deck into a zip."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

DECKS_FOLDER = Path(__file__).resolve().parents[2] / "Decks"
_UNIX = 3


def write_zip(target: Path, files: Mapping[str, str]) -> None:
    """Write a flat zip that records neither the time nor the platform, so redrawing leaves git clean."""
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
