"""The search for any game, and what every search shares."""
