"""The Seven Layers site: a Django project with one small app for each area."""

__version__ = "1.1.0"
