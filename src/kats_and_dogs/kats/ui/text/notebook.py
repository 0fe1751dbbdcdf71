"""The notebook: each antic, counted by what the Kat turned out to be."""

from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui.text.describe import tip_off

NO_NOTEBOOK = "Classic Kats get up to no antics, so there is nothing to note."


def notebook_text(view: View) -> str:
    """The notebook in the pager's markup, with the suspected antics first."""
    if not view.has_bluffs:
        return NO_NOTEBOOK
    rules = view.rules
    lines = [
        f"{tip_off(view)} It makes up about {rules.faker_tell_percent}% of a faker's antics, and "
        f"{rules.tell_percent}% of a Stupid Kat's. These are the antics that you have seen since "
        "the tip-off, in Kats whose brains you now know."
    ]
    for title, is_suspect in (("Suspects", True), ("The rest", False)):
        lines += ["", f"# {title}"]
        lines += [
            f"  {antic}   {smart:3} by fakers, {stupid:3} by Stupid Kats"
            for antic, smart, stupid in view.notebook
            if (antic in view.suspects) == is_suspect
        ]
    return "\n".join(lines)
