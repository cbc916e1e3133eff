"""The commands that --help lists under Teamwork."""
