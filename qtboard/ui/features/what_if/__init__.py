"""The What If dock: a recorded shot played again with something changed, and shown beside the original."""
