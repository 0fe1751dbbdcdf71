"""What a person would press, or type, to take a bot's action."""

from kats_and_dogs.kats.bots import Call, Choose, Kapture, Rattle, call_actions
from kats_and_dogs.kats.bots.careful import Careful


def _command(action):
    plain = "rattle" if isinstance(action, Rattle) else "wait"
    return getattr(action, "direction", None) or getattr(action, "defence", plain)


def keys_for(rig, action):
    return keys_in(rig.app.saves.latest.game.view(), action, rig.app.keymap)


def keys_in(view, action, keymap):
    match action:
        case Choose():
            return [str(view.offers.index(action.gift) + 1)]
        case Call() if len(calls := call_actions(view)) > 1:
            return ["v", *["tab"] * calls.index(action), "enter"]
        case Call():
            return ["v"]
    return [keymap.key(_command(action))]


def typed(view, action):
    match action:
        case Choose():
            return str(view.offers.index(action.gift) + 1)
        case Call():
            return f"call {next(kat.name for kat in view.kats if kat.id == action.kat)}"
        case Kapture():
            return f"kapture {action.direction}"
    return _command(action)


class NoGadgets(Careful):
    """Aiming is left to the tests of aiming."""

    uses_gadgets = False
