"""Summaries of any page in its own sentences, made on this computer."""

__version__ = "0.1.0"
