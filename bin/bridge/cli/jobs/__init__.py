"""The commands that --help lists under Jobs."""
