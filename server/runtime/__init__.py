"""What the server needs from its process and its machine."""
