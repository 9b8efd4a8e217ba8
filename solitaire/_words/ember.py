TITLE = "ember"
MESSAGES = {}
