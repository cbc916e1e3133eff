"""What jobs did to the files: observing it, and undoing, applying or deleting it."""
