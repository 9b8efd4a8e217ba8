"""What can be wrong with input. Each message is one line that names the cause."""


class SolitaireError(ValueError):
    """Input that cannot be used."""


class BoardError(SolitaireError):
    """Board text that is not a position of the game."""


class MoveError(SolitaireError):
    """A move that cannot be read, or that the rules refuse."""
