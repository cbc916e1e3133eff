"""A job's envelope, and what is made from it."""
