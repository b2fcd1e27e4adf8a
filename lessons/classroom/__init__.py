"""Classes: learners join with a code, and their instructor sets work and sees what they miss."""
