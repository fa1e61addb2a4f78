"""Cards, piles, positions and moves, and what every part of a game has in common."""
