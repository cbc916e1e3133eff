"""Paths, settings, processes, locks and first-run packages."""
