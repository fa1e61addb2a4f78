"""The dialogs, a file for each subject."""
