"""Learns the weights of the coach from its own games. See docs/learner.md."""
