"""The shot search behind the computer players and the coach. docs/opponents.md explains the method."""
