"""Class pages."""
