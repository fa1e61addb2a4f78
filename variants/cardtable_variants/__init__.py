"""The games that ship: one plugin a file, on the public API alone."""
