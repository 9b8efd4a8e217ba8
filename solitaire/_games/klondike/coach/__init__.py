"""A Klondike coach that sees no face-down card. docs/klondike-coach.md has the method."""

from solitaire._games.klondike.coach.grader import KlondikeCoach as KlondikeCoach
