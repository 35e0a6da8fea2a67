"""The rooms that are in use on this node, and the sessions in them."""
