"""A live night on the full screen: its clock, its keys and its animation."""
