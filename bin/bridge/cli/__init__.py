"""The terminal front: parse, call one operation, render."""
