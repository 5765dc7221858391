"""Scripts for those who work on qtboard. They are not installed."""
