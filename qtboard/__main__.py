"""`python -m qtboard` is the `qtboard` command."""

from qtboard.cli import main

if __name__ == "__main__":
    main()
