"""One game being played: its history, what the player sees, and what is done for the player."""
