"""The MCP front: plain JSON-RPC on the standard library."""
