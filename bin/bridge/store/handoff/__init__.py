"""The rows of handoffs, lanes and the search index."""
