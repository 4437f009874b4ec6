"""Lets the extension start the backend, through the browsers' native messaging."""

DEFAULT_PORT = 8471
