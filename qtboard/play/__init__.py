"""The running match, with no window: commands in, a recording out, and the playhead."""
