"""The `.qtreplay` file format.

`archive` saves and loads it, and the other modules define, write, read and check its members.
"""
