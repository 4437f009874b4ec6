"""The HTTP API, and what starts it."""
