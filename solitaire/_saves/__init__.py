"""What a player keeps: its format, how it is checked, and the backup. See docs/saves.md."""
