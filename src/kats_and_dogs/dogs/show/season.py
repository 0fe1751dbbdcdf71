"""The rules of a season: eight shows, a prize for each win, and three lives."""

from collections.abc import Iterator
from itertools import pairwise
from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.view import GoOn
from kats_and_dogs.dogs.show import state as events
from kats_and_dogs.dogs.show.field import draw_field
from kats_and_dogs.dogs.show.habits import HABITS
from kats_and_dogs.dogs.show.judging import judge, show_winner, team_for
from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, TEAM, YOU
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS, draw_rivals
from kats_and_dogs.dogs.show.setup import LEVELS, ShowSetup
from kats_and_dogs.dogs.show.state import KENNEL, Event, RivalDog, State
from kats_and_dogs.dogs.show.story import defeats_by_dog, tell
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import (
    MOST_STARS,
    Action,
    Enter,
    Send,
    ShowView,
    Take,
    Train,
    as_recruit,
    view_of,
)

ROUND_SCORE, SHOW_SCORE, TITLE_SCORE, LIFE_SCORE = 10, 100, 500, 200
CHAMPIONS_SPARES = 1  # dogs to choose from, beyond five
_WANTED = {
    "entry": "Choose the five dogs that enter this show.",
    "round": "Send in a dog for this round.",
    "prize": "Take one of the rival's dogs, or train one of your own.",
    "interval": "Go on to the next show.",
    "over": "The season is over.",
}


class Season(Game[Action, Event, Message, ShowView]):
    """All that the player notices of an event is a line for the log."""

    name, setup_type = "dogs", ShowSetup
    action_types, event_types = get_args(Action), get_args(Event)
    setup: ShowSetup
    _state: State

    def __init__(self, setup: ShowSetup, pack: Pack | None = None) -> None:
        """Only a new season needs the pack: a recording holds its dogs."""
        super().__init__(setup)
        self._pack, self._state = pack or Pack(()), State()

    def _opening(self, dice: Dice) -> Iterator[Event]:
        field = draw_field(self._pack, self.setup.favourite, dice)
        yield events.SeasonBegan(self._pack.categories, field, draw_rivals(dice))
        yield from self._next_show(dice)

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        state = self._state
        match state.stage, action:
            case "entry", Enter(dogs):
                if len(dogs) != TEAM or len(set(dogs) & set(state.kennel)) != TEAM:
                    raise Refused("Five different dogs from your kennel must enter.")
                yield from self._enter(tuple(map(int, dogs)))
            case "round", Send(dog):
                yield from self._play_round(dog)
            case "prize", Train(dog):
                yield self._training(dog)
                yield from self._next_show(dice)
            case "prize", Take(dog, instead_of):
                if action not in self.view().legal_actions():
                    raise Refused(
                        f"Take one of the rival's dogs, and let one go only if you have {KENNEL}."
                    )
                stars = as_recruit(state.ring.dog(dog)).stars
                yield events.Took(dog, stars, None if instead_of is None else int(instead_of))
                yield from self._next_show(dice)
            case "interval", GoOn():
                yield from self._next_show(dice)
            case _:
                raise Refused(_WANTED[state.stage])

    # Before a show.

    def _next_show(self, dice: Dice) -> Iterator[Event]:
        """A show that is lost is left behind, but the final is held until it is won."""
        state, level = self._state, LEVELS[self.setup.level]
        show = min(SHOWS, state.show + 1)
        stars, odd_stars = divmod(level.stars[show - 1], TEAM)
        starred = dice.sample(range(TEAM), odd_stars)
        first_face_down = TEAM - level.face_down[show - 1]
        programme = self._programme(dice)
        dogs = tuple(
            RivalDog(number, stars + (place in starred), place >= first_face_down)
            for place, number in enumerate(self._rivals_dogs(show, programme, dice))
        )
        has_met_rival = show == state.show  # the habit was told when that final ended
        yield events.ShowBegan(show, programme, dogs, show <= level.habits_told or has_met_rival)
        if len(state.kennel) == TEAM:
            yield from self._enter(state.kennel)

    def _programme(self, dice: Dice) -> tuple[int, ...]:
        """No category comes twice running, or more than twice unless the pack has only two."""
        count = len(self._state.categories)
        while True:
            programme = dice.sample([*range(count)] * (2 if count > 2 else 3), ROUNDS)
            if all(one != other for one, other in pairwise(programme)):
                return tuple(programme)

    def _rivals_dogs(self, show: int, programme: tuple[int, ...], dice: Dice) -> list[int]:
        """Later rivals have more dogs to choose from, and bring those that suit the programme.

        The champion chooses among the dogs that have beaten the player most.
        """
        state = self._state
        free = dice.shuffled([dog.number for dog in state.field if dog.number not in state.kennel])
        if show == SHOWS:
            defeats, spares = defeats_by_dog(state.shows), CHAMPIONS_SPARES
            free.sort(key=lambda number: -defeats[number])
        else:
            just_met, spares = [dog.number for dog in state.ring.teams[RIVAL]], show - 1
            free.sort(key=lambda number: number in just_met)
        choice = [state.field[number] for number in free[: TEAM + spares]]
        return dice.shuffled(team_for(programme, choice))

    def _enter(self, dogs: tuple[int, ...]) -> Iterator[Event]:
        state = self._state
        has_secrets = any(dog.is_face_down for dog in state.ring.teams[RIVAL])
        unmasks = any(TRICKS[state.field[number].trick].unmasks for number in dogs)
        yield events.Entered(dogs, has_secrets and unmasks)
        yield self._rivals_choice()

    # In the ring.

    def _rivals_choice(self) -> Event:
        """It is made, and saved, before the player is asked."""
        ring = self._state.ring
        dog = HABITS[RIVALS[self._state.rival].habit].dog_for(ring)
        is_seen = any(TRICKS[own.trick].peeks for own in ring.waiting[YOU])
        return events.RivalChose(dog.number, is_seen)

    def _play_round(self, number: int) -> Iterator[Event]:
        state = self._state
        if not state.is_waiting(YOU, number):
            raise Refused("That dog is not waiting to go in.")
        assert state.coming is not None
        verdict = judge(state.ring, state.ring.dog(number), state.ring.dog(state.coming))
        yield events.RoundJudged(verdict)
        dog = state.field[verdict.dogs[YOU]]
        if verdict.winner == YOU:
            for _ in range(min(TRICKS[dog.trick].stars_a_win, MOST_STARS - dog.stars)):
                yield events.StarEarned(dog.number)
        if not state.ring.is_over:
            yield self._rivals_choice()
            return
        is_won = show_winner(state.ring) == YOU
        yield events.ShowEnded(is_won)
        if not state.lives or (is_won and state.show == SHOWS):
            yield events.Ended(is_won)

    def _training(self, number: int) -> Event:
        if number not in self._state.kennel:
            raise Refused("That dog is not in your kennel.")
        dog = self._state.field[number]
        if dog.stars >= MOST_STARS:
            raise Refused(f"{dog.name} has all {MOST_STARS} stars already.")
        return events.Trained(dog.number, 1)

    # How it stands.

    def _check_pause(self) -> None:
        state = self._state
        require(state.show > 0, "no show has begun")
        require(state.stage != "round" or state.coming is not None, "the rival has not chosen")

    def _perceive(self, event: Event) -> Message | None:
        return tell(event, self._state)

    def forced_action(self) -> Action | None:
        return GoOn() if self._state.stage == "interval" else None

    @property
    def is_over(self) -> bool:
        return self._state.stage == "over"

    @property
    def turn(self) -> int:
        return self._state.turn

    def view(self) -> ShowView:
        return view_of(self._state)

    def revealed_view(self) -> ShowView:
        """With nothing hidden. This is only for the replay of a finished season."""
        return view_of(self._state, is_revealed=True)

    def cause_of_loss(self) -> str:
        return f"out at show {self._state.show}"

    def result(self) -> Result | None:
        state = self._state
        if not self.is_over:
            return None
        wins = sum(show.is_won for show in state.shows)
        score = SHOW_SCORE * wins + ROUND_SCORE * sum(show.ring.wins(YOU) for show in state.shows)
        score += TITLE_SCORE + LIFE_SCORE * state.lives if state.is_won else 0
        how = "champion" if state.is_won else self.cause_of_loss()
        summary = f"{how}, {plural(wins, 'show')} won"
        return Result(state.is_won, score, state.turn, summary, stage=state.show)
