"""The coach's dock: advice on a shot, a review of the match, win probability and statistics."""
