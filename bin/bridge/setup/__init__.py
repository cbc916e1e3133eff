"""Checks an installation, and configures or repairs it with a person's approval."""
