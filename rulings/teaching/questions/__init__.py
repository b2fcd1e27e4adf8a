"""Fresh questions: boards composed from the roles that cards can play, and the wrong answers that people give."""
