"""Pull requests on GitHub: fetching one for a review, and posting the review to it."""
