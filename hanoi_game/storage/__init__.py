"""The one saved file: settings, records and unfinished games. See docs/saved-file.md."""
