"""The front that the agents' and git's hooks call."""
