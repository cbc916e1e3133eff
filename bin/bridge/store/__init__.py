"""The one SQLite database, and the rows that each feature keeps in it."""
