"""Two agents as a team: the loop, the gates, the board and chat."""
