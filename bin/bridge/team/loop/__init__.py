"""The loop: one agent implements and the other reviews, until the work is done or a person is needed."""
