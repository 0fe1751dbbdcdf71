from kats_and_dogs.dogs.engine.seats import Players, read_seats


def test_an_opponents_key_or_name_is_a_computer_and_any_other_a_person():
    seats = read_seats("Zoë, old tracker,SHARP,memory,you")
    assert Players(seats).names == [
        "Zoë",
        "Old Tracker",
        "Duchess",
        "Old Tracker II",
        "Player Five",
    ]
