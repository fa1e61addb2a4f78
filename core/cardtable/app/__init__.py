"""The application layer, which every front end shares."""
