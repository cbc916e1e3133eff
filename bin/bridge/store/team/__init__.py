"""The rows of the board, the chat, the gates and loops."""
