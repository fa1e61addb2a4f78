"""What outlasts a run: settings, saved games and statistics."""
