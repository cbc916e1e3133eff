"""A job's worker: it runs the peer's turns, keeps the log and ends the job."""
