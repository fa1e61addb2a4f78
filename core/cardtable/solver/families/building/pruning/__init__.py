"""Sound shortcuts: moves that need not be tried, and quick proofs that a position is lost."""
