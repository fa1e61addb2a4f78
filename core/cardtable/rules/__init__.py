"""The reusable parts that games are made of."""
