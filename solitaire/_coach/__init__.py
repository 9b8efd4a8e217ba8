"""Help for the player: hints, verdicts, lessons, and dealing and rating."""
