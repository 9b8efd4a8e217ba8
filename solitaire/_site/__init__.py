"""Building and serving the site. None of it goes into the browser."""
