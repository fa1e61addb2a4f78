"""Decides whether a game can be won."""
