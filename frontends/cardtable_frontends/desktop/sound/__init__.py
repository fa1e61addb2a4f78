"""Soft sound effects, and playing them."""
