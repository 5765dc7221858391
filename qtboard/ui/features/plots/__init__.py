"""The dock that plots the shot or rally at the playhead."""
