"""A lane's context as a file that can be signed and sealed."""
