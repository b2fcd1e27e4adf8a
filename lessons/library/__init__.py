"""Courses and lessons, and the pages for rules, terms and cards."""
