"""Answers a query with a page's own passages: `ranking` orders them, and `summary` makes a Summary of the best."""
