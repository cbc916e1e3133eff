"""Records what is on the disk, and writes changes back to it."""
