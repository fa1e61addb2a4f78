"""Faster searches for games whose rules have particular properties."""
