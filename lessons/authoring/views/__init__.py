"""The pages for authors, a module for each job."""
