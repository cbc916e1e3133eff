"""The commands that --help lists under Handoff."""
