"""What is marked on the map: threats, things heard, and where the night's goal leads."""

from kats_and_dogs.kats.content.threat import Threat
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import sheet
from kats_and_dogs.kats.wayfinding import giggle_square
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.style import BLACK, Style

SITE = Style(BLACK, 87, bold=True, solid=True)
CLUE = Style(219, 54, bold=True, solid=True)
STARE_ZONE, PURR_ZONE = Style(210, 52, bold=True), Style(183, 54)


def draw_threats(
    canvas: Canvas, camera: Camera, view: View, threats: list[Threat], is_asked_for: bool = True
) -> None:
    """Unless he asked, it leaves the ground of a large square showing."""
    put = camera.put if is_asked_for else camera.put_over
    stares, purrs = view.danger_zones(threats)
    for threat in threats:
        for square in threat.by_trick if threat.is_wound_up else ():
            put(canvas, square, "××", PURR_ZONE)
    for square in purrs - stares:
        put(canvas, square, "~ ", PURR_ZONE)
    for square in stares:
        put(canvas, square, "! ", STARE_ZONE)


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> None:
    """An attack that he can hear being wound up is shown whether he asks or not."""
    if (giggle := giggle_square(view)) and giggle not in view.lit:
        _mark(canvas, camera, view, giggle, "ha")
    for kat in view.last_seen:
        _mark(canvas, camera, view, kat.at, "? ")
    heard = [view.threat_of(kat) for kat in view.kats if kat.apparent_mood.sign]
    heard += [view.threat_from(clue) for clue in view.clues if clue.apparent_mood]
    if heard:
        draw_threats(canvas, camera, view, heard, is_asked_for=False)
    for clue in reversed(view.clues):
        _mark(canvas, camera, view, clue.at, clue.sign.glyph)


def _mark(canvas: Canvas, camera: Camera, view: View, square: Square, glyph: str) -> None:
    """On a small square that he cannot walk on it takes half, so that the obstacle still shows."""
    terrain = view.terrain_at(square)
    is_halved = camera.scale == 1 and terrain and not terrain.walkable
    camera.put_over(canvas, square, glyph[0] if is_halved else glyph, CLUE)


def draw_sites(canvas: Canvas, camera: Camera, view: View) -> None:
    """One that is out of the window is pointed to from its edge."""
    for site in view.sites:
        x = max(camera.left, min(site.at[0], camera.left + camera.columns - 1))
        y = max(camera.top, min(site.at[1], camera.top + camera.rows - 1))
        glyph = f"{site.glyph[0]}{site.turns_left}" if 0 < site.turns_left < 10 else site.glyph
        if (x, y) != site.at:
            camera.put_over(canvas, (x, y), glyph, CLUE)
        elif camera.scale > 1 and (picture := sheet("faces").get((site.name, camera.scale))):
            camera.put_picture(
                canvas, site.at, [row.replace("!", glyph[1]) for row in picture], SITE
            )
        else:
            camera.put(canvas, site.at, glyph, SITE)
