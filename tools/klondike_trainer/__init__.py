"""Learns the weights of the Klondike coach from its own games. See docs/klondike-coach.md."""
