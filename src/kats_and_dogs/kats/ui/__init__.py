"""The screens of Krazy Kats. They know only the view and what was perceived."""
