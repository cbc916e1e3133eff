"""From one sentence to a reviewed, pushed branch."""
