"""The ways to play: the command line, the window and the terminal."""
