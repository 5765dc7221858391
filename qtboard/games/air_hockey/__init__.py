"""Tournament air hockey under the rules of the United States Air Hockey Association."""
