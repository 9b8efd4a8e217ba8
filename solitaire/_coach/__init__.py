"""All that helps the player. A folder has one purpose. See docs/coach.md."""
