"""Seven nights, one life: the plan, and what happens between towns."""
