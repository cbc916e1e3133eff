"""One bounded request to a peer, from its checks to its envelope."""
