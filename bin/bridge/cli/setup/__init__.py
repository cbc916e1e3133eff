"""The commands that --help lists under Setup."""
