"""Starts, detaches, watches and stops processes."""
