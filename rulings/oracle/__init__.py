"""Reads Oracle text into typed abilities, with a verdict on each sentence."""
