"""A project's board: what its people and agents ask of each other, claim and decide."""
