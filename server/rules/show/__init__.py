"""The programme: its acts, scenes and scores."""
