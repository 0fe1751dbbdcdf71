"""The front ends of Best in Show. `flow.py` holds what the full screen and plain mode share."""
