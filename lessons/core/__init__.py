"""What every app shares: who is visiting, how much they may write, headers, error pages and serving."""
