TITLE = "spider"
MESSAGES = {}
