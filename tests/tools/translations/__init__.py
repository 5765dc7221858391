"""Keeps the files in translations/ in step with the strings in the source."""
