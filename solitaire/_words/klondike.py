TITLE = "klondike"
MESSAGES = {}
