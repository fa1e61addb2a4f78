"""Draws the bundled card decks: `python -m tools.draw_decks` rewrites the zips in `Decks/`."""
