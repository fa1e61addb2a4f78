"""Turns pictures into finished cards. Workers run `render_tasks`, directed by `supervisor` in the parent."""
