"""Views of a game file: its goals, its rolls, and how to play it for points."""
