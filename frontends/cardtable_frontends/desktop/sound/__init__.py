"""Soft synthesized sound effects."""

from cardtable_frontends.desktop.sound.sounds import EFFECTS, Sounds

__all__ = ["EFFECTS", "Sounds"]
