"""The Export menu: numbers as CSV, pictures as PNG, and a shot or rally as MP4."""
