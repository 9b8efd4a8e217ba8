"""Learn: a lesson for each rule of thumb, and a game's worked positions."""
