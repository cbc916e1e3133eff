"""Claude Code and Codex hand each other bounded work, and the caller is told what really happened."""

__version__ = "0.3.0"
