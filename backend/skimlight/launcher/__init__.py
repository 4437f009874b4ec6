"""Lets the extension start the backend, through the browsers' native messaging."""
