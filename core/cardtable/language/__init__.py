"""Everything that depends on the player's language."""
