TITLE = "freecell"
MESSAGES = {}
