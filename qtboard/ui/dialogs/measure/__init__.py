"""The dialogs that calibrate a regime to a real table, by stopwatch or from filmed tracks."""
