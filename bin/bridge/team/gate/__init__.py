"""The gates: a review before a turn may end, and before commits may be pushed."""
