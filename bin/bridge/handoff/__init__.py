"""Switching agents while keeping the context."""
