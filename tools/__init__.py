"""Development tools; none of them ships in the wheel."""
