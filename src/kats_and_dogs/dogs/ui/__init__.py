"""The screens of Celeb Dogs. They know only the view and the rounds played."""
