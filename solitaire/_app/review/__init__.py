"""Going over a game, and trying again from a point of it."""
