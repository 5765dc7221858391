"""What every layer uses: units, quantities, errors, translatable phrases, and reading and writing files."""
