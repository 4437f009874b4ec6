"""Scores summaries, overviews and topics against a corpus."""
