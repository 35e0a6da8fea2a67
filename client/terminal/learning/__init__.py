"""The commands for learning the trick, and the almanac puzzle. None of them needs a server."""
