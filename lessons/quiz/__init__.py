"""Practice: generated questions, drills, daily review, mock exams and reports of wrong answers."""
