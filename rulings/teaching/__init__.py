"""Traces in words: explanations, what-ifs and questions."""
