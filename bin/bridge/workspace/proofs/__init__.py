"""Proofs: a script that fails because of a fault, and a fix with which it passes."""
