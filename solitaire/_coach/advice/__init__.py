"""What to play and what to expect: the coach, the solver's verdicts, Hint and dead ends."""
