"""Double Dog Dare, for two: each card is played once, for bones, and the chooser may bluff."""

from collections.abc import Iterator, Mapping

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.coach import Coach, percent
from kats_and_dogs.dogs.engine.rule_set import Decision, Reply
from kats_and_dogs.dogs.engine.state import Ended, Event, Round, Seat, State
from kats_and_dogs.dogs.engine.view import Action, Pick, Strategy, Turn, View
from kats_and_dogs.dogs.rules.classic import Classic, Dealt, with_most

STAKE, DARED_STAKE = 1, 2  # in bones


class Dare(Record, frozen=True):
    """Choose a category, and dare the other seat to play it for two bones."""

    category: Count


class Answer(Record, frozen=True):
    """Accept a dare, or back down."""

    accepts: bool


class Dared(Event, frozen=True):
    """The other seat must now answer."""

    category: Count

    def check(self, state: State) -> None:
        state.check_round(self.category)

    def percept(self, state: State) -> Event:
        return self

    def apply(self, state: State) -> None:
        state.named = self.category


class RoundScored(Event, frozen=True):
    """The top cards leave the game, and the choice passes to the next seat."""

    category: Count
    winner: Seat | None
    bones: Count
    backed_down: bool = False
    by_lot: bool = False

    def check(self, state: State) -> None:
        state.check_round(self.category)
        require(self.winner in (None, *state.in_play), "the winner of the round has no card in it")
        if self.backed_down:
            darer_wins = state.named is not None and self.winner == state.chooser
            require(darer_wins, "a back-down needs a dare, and the darer wins it")

    def percept(self, state: State) -> Round:
        played = Round(state.chooser, self.category, state.top_cards, self.winner, bones=self.bones)
        dared = state.named is not None
        return played._replace(dared=dared, backed_down=self.backed_down, by_lot=self.by_lot)

    def apply(self, state: State) -> None:
        next_chooser = (state.chooser + 1) % len(state.piles)
        state.close_round(self.percept(state), next_chooser)


def bones_won(state: State) -> tuple[int, ...]:
    seats = range(len(state.piles))
    return tuple(sum(r.bones for r in state.rounds if r.winner == seat) for seat in seats)


class DoubleDogDare(Classic):
    key, title = "dare", "Double Dog Dare"
    about = "For two. Play each card once, and bluff for bones."
    help = """# Double Dog Dare
Each card is played once, and you take turns to pick the category. The better value wins a bone, \
and a tie wins none. Whoever picks may also dare. The other can accept, and the round is worth two \
bones, or back down: then the darer gets one, and neither card is shown. So a dare may be a bluff.

Most bones wins. A level game goes to whoever won more accepted dares, and then to a toss. If the \
rounds are odd, the dice pick for the last.
"""
    introduction = (
        "The better card wins a bone, and most bones wins. Dare, and your rival must play for two "
        "or give you one without a look. So you can bluff!"
    )
    about_opponents: Mapping[str, str] = {
        "random": "Scruff is rash: he dares on anything, and hardly ever backs down.",
        "sharp": "Duchess is honest and wary: she dares and accepts only with a fine card.",
        "memory": "Old Tracker bluffs, and learns from how you dare and back down.",
    }
    cards_a_seat, hides_cards = 12, True
    actions = (Pick, Dare, Answer)
    events = (Dealt, Dared, RoundScored, Ended)

    def turn(self) -> Turn | None:
        """An odd last round is nobody's, so that both seats choose equally often."""
        state = self.state
        if state.named is not None:
            return Turn(1 - state.chooser, "answer")
        is_odd_last = len(state.piles[0]) == 1 and len(state.rounds) % 2 == 0
        return None if is_odd_last else Turn(state.chooser, "category")

    def options(self, turn: Turn) -> tuple[Action, ...]:
        """Dares are left out, so that a bot which has never heard of them makes none."""
        return (Answer(True), Answer(False)) if turn.asked == "answer" else super().options(turn)

    @staticmethod
    def computers_action(strategy: Strategy, view: View, dice: Dice) -> Action:
        if view.named is not None:
            return Answer(strategy.accepts(view, view.named, dice))
        category = strategy.category(view, dice)
        return Dare(category) if strategy.dares(view, category, dice) else Pick(category)

    def play(self, action: Action, dice: Dice) -> Iterator[Event]:
        state = self.state
        if state.named is not None:
            yield self._answered(action, state.named)
        elif self.turn() is None:
            yield self._showdown(dice.below(len(state.categories)), STAKE, by_lot=True)
        elif isinstance(action, Dare):
            yield Dared(self.picked_category(Pick(action.category)))
        else:
            yield self._showdown(self.picked_category(action), STAKE)

    def _answered(self, action: Action, category: int) -> Event:
        if not isinstance(action, Answer):
            raise Refused("Accept the dare, or back down.")
        if action.accepts:
            return self._showdown(category, DARED_STAKE)
        return RoundScored(category, self.state.chooser, STAKE, backed_down=True)

    def _showdown(self, category: int, stake: int, by_lot: bool = False) -> Event:
        winner = self.round_winner(self.state.top_cards, category, self.state.chooser)
        return RoundScored(category, winner, 0 if winner is None else stake, by_lot=by_lot)

    def tie_winner(self, chooser: Seat) -> None:
        return None

    def bones(self) -> tuple[int, ...]:
        return bones_won(self.state)

    def leaders(self) -> list[Seat]:
        return with_most(dict(enumerate(self.bones())))

    def tie_break(self, leaders: list[Seat]) -> list[Seat]:
        """Whoever won more of the dares that were accepted."""
        winners = [r.winner for r in self.state.rounds if r.dared and not r.backed_down]
        return with_most({seat: winners.count(seat) for seat in leaders})

    def score(self, seat: Seat) -> tuple[int, str]:
        points, summary = super().score(seat)
        return points, f"{summary}, and {self.bones()[seat]} of {sum(self.bones())} bones"

    def cause_of_loss(self, seat: Seat) -> str:
        return "the decider" if seat in self.leaders() else "fewer bones"

    @staticmethod
    def tallies(view: View) -> list[tuple[str, int]]:
        return [("Dares", sum(played.dared for played in view.rounds))]

    # What each seat may see.

    def seen_by(self, seat: Seat | None, rounds: list[Round]) -> tuple[Round, ...]:
        """After a back-down each seat has seen only its own card, and an onlooker neither."""

        def hidden(played: Round) -> Round:
            cards = [card if owner == seat else None for owner, card in enumerate(played.cards)]
            return played._replace(cards=tuple(cards))

        return tuple(hidden(played) if played.backed_down else played for played in rounds)

    def view(self, seat: Seat) -> View:
        view, bones = super().view(seat), self.bones()
        return view._replace(
            scores=bones,
            bones=bones,
            scored_in="Bones",
            winner_takes_cards=False,
            last_round=len(view.rounds) + view.piles[0],
            can_dare=view.asked == "category",
            is_dared=view.named is not None,
            announcement="" if view.named is None else self._tell_dare(view.chooser, view.named),
        )

    # What a person is asked.

    def decision(self, view: View, picked: int | None, coach: Coach) -> Decision | None:
        if view.named is not None:
            return self._whether_to_accept(view, view.named, coach)
        return None if picked is None else self._whether_to_dare(view, picked, coach)

    def _whether_to_dare(self, view: View, category: int, coach: Coach) -> Decision:
        advice = ["If they back down, even a bluff wins 1."]
        if chances := coach.chances():
            if_taken = chance_if_accepted(coach, category)
            dared = "" if if_taken is None else f", or {percent(if_taken)} if your dare is taken"
            advice.insert(0, f"Your chance is {percent(chances[category])}{dared}.")
        if answers := [r.backed_down for r in view.rounds if r.dared and r.chooser == view.seat]:
            advice.append(f"Backed down: {sum(answers)} of {len(answers)}.")
        name, rival = view.categories[category].name, self.players.names[1 - view.seat]
        replies = [
            Reply("no", "Play for 1 bone", Pick(category)),
            Reply("yes", "Dare: 2 bones", Dare(category)),
        ]
        return Decision(f"{name} it is. Will you dare {rival}?", replies, category, tuple(advice))

    def _whether_to_accept(self, view: View, category: int, coach: Coach) -> Decision:
        chance = chance_against_dare(coach, category)
        advice = [
            "No odds on this one." if chance is None else f"Your chance is {percent(chance)}.",
            "Backing down costs 1, so 25% is enough to accept.",
        ]
        if choices := [played.dared for played in view.rounds if played.chooser == view.chooser]:
            advice.append(f"Has dared: {sum(choices)} of {len(choices)}.")
        dares = f"{self.players.does(view.chooser, 'dare')} you on {view.categories[category].name}"
        replies = [
            Reply("yes", "Accept: 2 bones", Answer(True)),
            Reply("no", "Back down", Answer(False)),
        ]
        return Decision(f"{dares}. Will you accept?", replies, category, tuple(advice))

    # What the players are told.

    def _tell_dare(self, darer: Seat, category: int) -> str:
        return f"{self.players.does(darer, 'dare')} on {self.state.categories[category].name}"

    def tell_round(self, played: Round) -> str:
        tell = self._tell_dare if played.dared else self.tell_choice
        choice = tell(played.chooser, played.category)
        if played.by_lot:
            choice = f"The dice pick {self.state.categories[played.category].name}"
        if not played.backed_down:
            return f"{choice}: {self.tell_reason(played)}. {self.tell_prize(played)}."
        name = self.players.names[1 - played.chooser]
        backs = "you back" if name == "You" else f"{name} backs"
        return f"{choice}, and {backs} down. {self.tell_prize(played)}."

    def tell_prize(self, played: Round) -> str:
        if played.winner is None:
            return "Nobody gets a bone"
        return f"{self.players.does(played.winner, 'win')} {plural(played.bones, 'bone')}"

    def tell_end(self, winner: Seat) -> str:
        bones, leaders, wins = self.bones(), self.leaders(), self.players.wins_the_game(winner)
        if len(leaders) == 1:
            return f"{wins}, by {plural(bones[winner], 'bone')} to {bones[1 - winner]}!"
        is_a_toss = len(self.tie_break(leaders)) > 1
        why = "on the toss of a bone" if is_a_toss else "for winning more accepted dares"
        return f"Level at {plural(bones[winner], 'bone')} each. {wins}, {why}!"


def chance_if_accepted(coach: Coach, category: int) -> float | None:
    """The chance of winning a dare in this category, given that the rival accepts it."""
    return coach.chance_given(category, lambda rival, view: rival.accepts(view, category, Dice(0)))


def chance_against_dare(coach: Coach, category: int) -> float | None:
    """The chance of beating a card with which the rival would dare in this category."""

    def would_dare(rival: Strategy, view: View) -> bool:
        return rival.category(view, Dice(0)) == category and rival.dares(view, category, Dice(0))

    return coach.chance_given(category, would_dare)
