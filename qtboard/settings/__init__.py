"""One schema for every setting: its bounds, unit, wording, source and when a change applies."""
