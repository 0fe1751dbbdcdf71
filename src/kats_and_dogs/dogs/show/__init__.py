"""The rules of Best in Show, a season of eight shows. `season.py` is the place to start."""
