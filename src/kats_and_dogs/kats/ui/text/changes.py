"""For plain mode: only what is different since he was last told, in as few words as will do."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.ui.text import plain_words
from kats_and_dogs.kats.ui.text.describe import (
    brains_words,
    clue_words,
    mood_words,
    time_left,
    whereabouts,
)
from kats_and_dogs.kats.ui.text.next_moves import DANGER_WORDS, attack, mishap

NEAREST = 2  # Kats that are reported, besides any that will attack; `kats` lists them all


def changes(before: View, now: View) -> list[str]:
    was = {kat.id: kat for kat in before.kats}
    fresh, turn = [kat for kat in now.kats[NEAREST:] if kat.id not in was][:NEAREST], now.forecast()
    kats = [
        _kat(before, was.get(kat.id), now, kat)
        for kat in now.kats
        if kat in now.kats[:NEAREST] or kat in fresh or (kat.plan and attack(now, kat, turn))
    ]
    heard = [(clue.at, clue.plan) for clue in before.clues]
    for clue in now.clues:
        blow = attack(now, clue, turn)
        if clue.plan and (clue.plan.trick or blow) and (clue.at, clue.plan) not in heard:
            kats.append(
                ", ".join(filter(None, [clue_words(clue), whereabouts(now, clue.at), blow])) + "."
            )
    if len(now.kats) > max(NEAREST, len(before.kats)):
        kats.append(f"{len(now.kats)} in sight.")
    if now.paws and not before.paws and not now.kats:
        kats.append(f"Paws, {whereabouts(now, now.paws[0])}.")
    if gone := [kat.name for kat in now.last_seen if kat.id in was]:
        kats.append(f"{', '.join(gone[:NEAREST])}: out of sight.")
    lines = [_status(before, now), *kats, _site(before, now), _escape_advice(before, now)]
    return list(filter(None, lines))


def _status(before: View, now: View) -> str:
    is_new_turn, run = now.turn != before.turn, now.campaign
    parts = [f"Turn {now.turn}."] if is_new_turn else []
    if now.actions_left != (now.rules.actions if is_new_turn else before.actions_left):
        parts.append(f"{plural(now.actions_left, 'action')}.")
    if now.tuna != before.tuna:
        parts.append(f"{plural(now.tuna, 'can')}.")
    if run and is_new_turn and run.turns_to_bell <= 3:
        parts.append(f"Bell in {run.turns_to_bell}." if run.turns_to_bell else f"{run.task}.")
    return " ".join(parts)


def _what_it_comes_to(view: View, kat: SeenKat) -> str:
    turn = view.forecast()
    return attack(view, kat, turn) or mishap(view, kat, turn)


def _facts(view: View, kat: SeenKat) -> list[str]:
    return [
        whereabouts(view, kat.at),
        "" if kat.kind.is_plain else kat.kind.name,
        brains_words(kat),
        mood_words(kat),
        _what_it_comes_to(view, kat),
        "" if kat.kapture_percent == view.rules.kapture_percent else f"bag {kat.kapture_percent}%",
    ]


def _kat(before: View, was: SeenKat | None, now: View, kat: SeenKat) -> str:
    old = _facts(before, was) if was else []
    news = [fact for fact in _facts(now, kat) if fact and fact not in old]
    is_new_plan = kat.plan and not (was and was.plan == kat.plan and before.turn == now.turn)
    if is_new_plan and not _what_it_comes_to(now, kat):
        news.append(plain_words.move_words(now, kat))
    if was and was.apparent_mood.caption and not kat.apparent_mood.caption:
        news.append("up again")
    if kat.antics and not kat.known and (not was or now.turn != before.turn):
        tells = sum(antic in now.suspects for antic in kat.antics)
        is_sign = now.campaign and now.campaign.giveaway in kat.antics
        news.append("gave the sign" if is_sign else f"tells {tells} of {len(kat.antics)}")
    return f"{kat.name}, {', '.join(news)}." if news else ""


def _site(before: View, now: View) -> str:
    """Where the goal is: when its site changes, and once a turn while no Kat is in sight."""
    for site in now.sites[:1]:
        is_new = not site.roughly and [site.at] != [old.at for old in before.sites[:1]]
        if is_new or (now.turn != before.turn and not now.kats):
            return f"{site.name}: {whereabouts(now, site.at)}{time_left(site)}."
    return ""


def _escape_advice(before: View, now: View) -> str:
    """Which steps are out of reach, if he has one action left and is in danger where he is."""
    is_last = now.actions_left == 1 and (before.actions_left != 1 or now.turn != before.turn)
    if not (is_last and (danger := now.danger_at(now.hunter))):
        return ""
    safe = plain_words.risks(now).get("", [])
    way_out = f"Out of reach: {', '.join(safe[:3])}." if safe else plain_words.ALL_IN_REACH
    return f"Here, {DANGER_WORDS[danger]}. {way_out}"
