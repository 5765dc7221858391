"""Regimes and their settings: the schema, checking and editing values, and reading and writing regime files."""
