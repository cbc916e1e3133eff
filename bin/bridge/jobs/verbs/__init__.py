"""What advise, review and implement each do."""
