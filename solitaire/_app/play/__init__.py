"""Moving the cards: the states in which that can be done, and the commands that do it."""
