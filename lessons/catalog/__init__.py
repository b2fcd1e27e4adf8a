"""The site's cards: the starter set, and whatever has been imported over it."""
