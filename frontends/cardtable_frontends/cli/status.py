"""How a command ends."""

DONE, REFUSED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Terminated(BaseException):
    """The system asked the program to end, with the signal whose number this carries."""
