"""How the user likes the games to look and sound."""

ANIMATION_PACES = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}


class Settings:
    def __init__(self) -> None:
        self.sound = True
        self.animation = "normal"
        self.ascii = False
        self.coach = False
        self.auto_advance = False

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by."""
        return ANIMATION_PACES[self.animation]
