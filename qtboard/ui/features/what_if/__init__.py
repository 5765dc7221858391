"""What if: a recorded shot played again with one thing changed, beside the original on the table and in the plots."""
