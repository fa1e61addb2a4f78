"""Soft synthesized sound effects."""
