"""A store in Redis or Valkey, for any number of nodes."""
