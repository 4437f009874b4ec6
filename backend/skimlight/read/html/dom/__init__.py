"""Parses HTML, drops what is hidden, and walks the rest into an outline."""
