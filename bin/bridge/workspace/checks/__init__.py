"""Runs a project's check commands. They run code that a model wrote, so they run in a sandbox, with no keys."""
