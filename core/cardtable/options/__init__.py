"""A game's options, and how typed values are read and explained."""
