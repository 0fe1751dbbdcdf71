"""The commands and options of `dogs`."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.cli import launch
from kats_and_dogs.cli.bot_options import add_league, add_simulation, add_watch
from kats_and_dogs.cli.commands import SHARED_COMMANDS, run_shared
from kats_and_dogs.cli.options import (
    Adder,
    add_display,
    add_record,
    add_seed,
    checked_by,
    number_from,
    parse,
    settings_from,
)
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.files.folders import typed_path
from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.notes import Deck
from kats_and_dogs.dogs.deck.shelf import BUNDLED
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.seats import (
    CHARACTERS,
    MAX_SEATS,
    MIN_SEATS,
    OPPONENTS,
    ORDINALS,
    PERSON,
    read_opponent,
    read_seats,
)
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MAX_CARDS, MIN_CARDS, MOST_ROUNDS
from kats_and_dogs.dogs.setup import Setup, rules_allowing
from kats_and_dogs.dogs.show.setup import TOP_LEVEL
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.remembered import recall
from kats_and_dogs.shell.app import Opening


def run(arguments: Sequence[str] | None) -> int:
    return launch.run_program("dogs", partial(_parse, arguments), _make_app, _dispatch)


def _make_app(options: argparse.Namespace) -> DogsApp:
    given, settings = vars(options), settings_from(options, "dogs", DogsApp.default_keys)
    file = typed_path(options.file) if options.command == "deck" and "file" in options else None
    pack = PackChoice(file or given.get("deck"), given.get("categories", ()))
    return DogsApp(settings, _setup_from(options), given.get("seed"), pack)


def _setup_from(options: argparse.Namespace) -> Setup:
    """With no `--rules`, it takes the first rule set that allows the seats and the rounds."""
    given = vars(options)
    setup = Setup(opponent=given.get("opponent", "random"), two_player="two_player" in options)
    if "seats" in options:
        # argparse sees no clash between an option before the command and one after it.
        require(setup == Setup(), "--seats cannot go with --opponent or --two-player")
        setup = setup.with_seats(options.seats)
    rounds = given.get("rounds", 0)
    rules = given.get("rules", rules_allowing(len(setup.all_seats), rounds)[0])
    setup = replace(setup, rules=rules, rounds=rounds)
    return replace(setup, cards=setup.usual_cards(MAX_CARDS)).checked()


def _dispatch(app: DogsApp, options: argparse.Namespace) -> None:
    if options.command in SHARED_COMMANDS:
        run_shared(app, options)
        return
    if options.command is None:
        app.pack.check()  # a bad deck is reported now, in the shell, where it can be mended
        if not {"opponent", "two_player", "seats"} & vars(options).keys():
            app.seat_opponent(recall().opponent)
        launch.present(app, Opening())
        return
    if options.command == "show" or "show" in options:
        from kats_and_dogs.dogs.show_commands import run_show

        run_show(app, options)
        return
    require(not {"level", "dog"} & vars(options).keys(), "--level and --dog go only with --show")
    deck = app.pack.read()
    cards = getattr(options, "cards", str(app.setup.usual_cards(len(deck.pack.entries))))
    if options.command == "deck":
        _print_deck(deck)
    elif options.command in ("simulate", "watch", "league"):
        count = app.setup.pack_size(cards, len(deck.pack.entries))
        _run_bots(app, replace(app.setup, cards=count), deck.pack, options)
    else:
        session = app.new_game(cards, deck.pack)
        assert isinstance(session.game, DogsGame)
        warnings = filter(None, [*app.pack.warnings(deck), session.game.setup.crowding])
        launch.present(app, Opening(session, warnings=tuple(warnings)))


def _print_deck(deck: Deck) -> None:
    title = f", called {deck.pack.title}" if deck.pack.title else ""
    ways = [
        f"{c.name} ({'lower' if c.lower_wins else 'higher'} wins)" for c in deck.pack.categories
    ]
    about = f"The pack is {deck.path}{title}.", f"Its categories are {', '.join(ways)}."
    for note in (*about, *deck.warnings):
        print(printable(note), file=sys.stderr)
    if hasattr(sys.stdout, "reconfigure") and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # so that a file keeps its accents in any locale
    for name, values, *_ in deck.pack.entries:
        pairs = zip(deck.pack.categories, values, strict=True)
        cells = ["" if value is None else category.digits(value) for category, value in pairs]
        print(*[name, *cells] if any(cells) else [name], sep="\t")


def _run_bots(app: DogsApp, setup: Setup, pack: Pack, options: argparse.Namespace) -> None:
    """A bot plays every person's seat. Among computers alone, the report is the first one's."""
    # These take over 10 ms to import, which a game need not wait for.
    from kats_and_dogs.arena.contest import Contest, Terms
    from kats_and_dogs.cli.bot_commands import run_contest
    from kats_and_dogs.dogs.bots import BOTS, for_any_rules

    require(
        not setup.has_bot_file,
        "a bot file in --seats is for a person to play against; for bots alone, use `dogs league`",
    )
    if options.command == "league":
        require(setup.all_seats == Setup().all_seats, "a league seats its own bots, two at a time")
        setup = replace(setup, two_player=True)
    elif not setup.players.people:
        options.bot = setup.all_seats[0]
    elif options.command == "watch":
        setup = setup.with_seats(_named_as_bots(setup.all_seats))
    new_game = partial(seeded_game, app.pack.named_in(setup), pack)
    contest = Contest(new_game, BOTS, Terms(for_any_rules))
    run_contest(app, contest, options, in_pairs=True)


def _named_as_bots(seats: tuple[str, ...]) -> tuple[str, ...]:
    """A seat with no name would be called "You", but whoever is watching is not playing."""
    is_alone = seats.count(PERSON) == 1 and "bot" not in map(str.lower, seats)
    return tuple(
        seat if seat != PERSON else "Bot" if is_alone else f"Bot {ORDINALS[number]}"
        for number, seat in enumerate(seats)
    )


def seeded_game(setup: Setup, pack: Pack, seed: int) -> DogsGame:
    return DogsGame(replace(setup, seed=seed), pack)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    bots = tuple(CHARACTERS)
    playing = [add_seed, _add_rules, _add_seats, add_record, add_display]
    for_bots: list[Adder] = [_add_cards, add_seed, _add_rules, _add_show]
    add_bot = partial(add_simulation, bots=bots)
    add_bots = partial(add_league, bots=bots, each="pair", seconds=1)
    return parse(
        "dogs",
        "Celeb Dogs: Top Trumps with dogs. With no command, opens the menu.",
        playing,
        {
            "play": ("go straight to the table", [_add_cards, *playing]),
            "show": (
                "Best in Show: a season with a kennel of your own",
                [add_seed, _add_daily, _add_season, _add_pack, add_record, add_display],
            ),
            "deck": ("print the cards as they are understood", [_add_deck_file]),
            **SHARED_COMMANDS,
            "simulate": ("let a bot play many games", [add_bot, *for_bots, _add_seats]),
            "watch": (
                "watch a bot play",
                [partial(add_watch, bots=bots), _add_cards, *playing, _add_show],
            ),
            "league": ("rank several bots, each against each", [add_bots, *for_bots]),
        },
        arguments,
    )


def _add_show(parser: argparse.ArgumentParser) -> None:
    about = "a game is a season of Best in Show; its bots are random, sharp and planner"
    parser.add_argument("--show", action="store_true", help=about)
    _add_season(parser)


def _add_season(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the season, unlocked or not")
    group.add_argument("--level", type=number_from(1, TOP_LEVEL), metavar="N", help="1, 2 or 3")
    group.add_argument("--dog", metavar="NAME", help="a favourite, who starts in the kennel")


def _add_daily(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--daily", action="store_true", help="the same for everyone on a UTC date")


def _add_cards(parser: argparse.ArgumentParser) -> None:
    usual = ", ".join(f"{key} {rules.cards_a_seat}" for key, rules in RULE_SETS.items())
    sizes = f"{MIN_CARDS} to {MAX_CARDS}, and even for two seats. Unless you say, a seat has up to"
    parser.add_argument("--cards", metavar="N", help=f"cards in the whole pack: {sizes}: {usual}")


def _add_seats(parser: argparse.ArgumentParser) -> None:
    rival = parser.add_mutually_exclusive_group()
    rival.add_argument(
        "--opponent",
        type=checked_by(read_opponent),
        metavar="NAME",
        help=f"{OPPONENTS}; Scruff, unless you say",
    )
    rival.add_argument("--two-player", action="store_true", help="two people at one keyboard")
    rival.add_argument(
        "--seats",
        type=checked_by(read_seats),
        metavar="A,B",
        help=f"{MIN_SEATS} to {MAX_SEATS} people, opponents and bots, such as Ann,Duchess,mine.py",
    )


def _add_rules(parser: argparse.ArgumentParser) -> None:
    _add_pack(parser)
    parser.add_argument(
        "--rules",
        choices=tuple(RULE_SETS),
        help="classic unless you say, or playground if --seats or --rounds needs it",
    )
    parser.add_argument(
        "--rounds",
        type=number_from(1, MOST_ROUNDS),
        metavar="N",
        help="under playground rules, the largest pile wins after so many",
    )


def _add_pack(parser: argparse.ArgumentParser) -> None:
    packs = f"a file of cards, or one of {', '.join(BUNDLED)}"
    parser.add_argument("--deck", type=typed_path, metavar="PACK", help=packs)
    parser.add_argument(
        "--categories",
        type=checked_by(_category_names),
        metavar="A,B,C",
        help="which columns play; the first six, unless you say",
    )


def _add_deck_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="PACK", help="the same as --deck")
    _add_pack(parser)


def _category_names(typed: str) -> tuple[str, ...]:
    names = tuple(filter(None, map(str.strip, typed.split(","))))
    require(bool(names), "name 2 to 6 columns, with commas between them")
    return names
