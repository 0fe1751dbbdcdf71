"""`python -m kats_and_dogs.kats`, for editors and wherever the command is not on the PATH."""

from kats_and_dogs.kats.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
