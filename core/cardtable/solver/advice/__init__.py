"""Hints, verdicts and winnable deals for a player, worked out in the background."""
