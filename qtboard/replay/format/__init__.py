"""The `.qtreplay` format. `archive` saves and loads it; the other modules define, write, read and check its members."""
