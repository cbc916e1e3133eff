"""Turns results into lines for a terminal, and prints them."""
