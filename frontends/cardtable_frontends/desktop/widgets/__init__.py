"""One small widget set. Widgets are drawn afresh each frame, and register the regions that take input."""
