"""What a review does with the findings of earlier ones."""
