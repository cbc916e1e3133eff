"""What a reviewer is shown, and what is left out."""
