"""The user's files: snapshots, review targets, worktrees and checks."""
