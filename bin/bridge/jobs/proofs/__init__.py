"""`--prove`: has a reviewer prove its findings, and tries the tests that a change adds on the old code."""
