"""From a request to a recorded job that waits for its turn."""
