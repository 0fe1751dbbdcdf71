"""Equality by kind and contents, for the actions.

Named tuples would make `Move("east")` equal `Kapture("east")`, and importing `dataclasses` would
take an eighth of the games' launch time.
"""


class Value:
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"
