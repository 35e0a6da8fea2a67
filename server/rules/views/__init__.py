"""What each viewer is shown, told and offered."""
