from kats_and_dogs.core.log import Message, fold_repeats


def test_only_runs_of_repeats_are_folded():
    texts = [message.text for message in fold_repeats([Message(text) for text in "aaaba"])]
    assert texts == ["a (x3)", "b", "a"]
