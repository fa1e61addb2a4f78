"""Opens a deck within the limits, and decides which picture is which card."""
