"""What the training benchmark calls."""
