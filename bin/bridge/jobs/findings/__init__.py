"""The life of a finding: its id, its state, later looks at it, and its fix."""
