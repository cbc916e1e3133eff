"""The page's routes. Each calls what the terminal calls, and reaches only the one project."""
