"""Everything that is particular to Claude Code."""
