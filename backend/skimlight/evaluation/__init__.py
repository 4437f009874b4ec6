"""Scores summaries, overviews and topics against a corpus. `run.evaluate` is the way in."""
