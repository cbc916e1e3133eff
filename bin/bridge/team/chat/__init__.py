"""The chat on a project's board, where a mention makes an agent answer."""
