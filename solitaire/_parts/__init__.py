"""The parts that a game provides, each as a class to fill in. Nothing here knows a game."""
