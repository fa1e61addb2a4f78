"""The settings file, and the layers of values in force."""
