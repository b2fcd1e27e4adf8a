"""Writing, sharing, importing, exporting and presenting lessons."""
