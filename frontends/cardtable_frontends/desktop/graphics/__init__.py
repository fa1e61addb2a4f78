"""Drawing: a list of quads each frame, and the OpenGL that shows it."""
