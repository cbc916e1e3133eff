"""The sandbox for checks on Linux, and what it must keep out of reach."""
