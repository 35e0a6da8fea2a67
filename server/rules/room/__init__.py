"""The room: its members, seats and host, who may do what, and its round."""
