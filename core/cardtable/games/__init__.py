"""A game as its author declares it, and its rules under one choice of options, with their move text."""
