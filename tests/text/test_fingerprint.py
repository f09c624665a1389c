import random

from fairbrief.text.fingerprint import Originals, fingerprint
from fairbrief.text.folding import fold


def original_of_second(first, second):
    originals = Originals()
    originals.original_of("first", fingerprint(fold(first).text))
    return originals.original_of("second", fingerprint(fold(second).text))


def prose(seed, words=3000):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("abcdefgh", k=5)) for _ in range(words))


def test_case_layout_and_punctuation_do_not_make_a_new_judgment():
    assert original_of_second("She won,\nat last.", "SHE WON AT LAST") == "first"


def test_a_long_copy_with_its_own_heading_is_a_copy():
    assert original_of_second(prose(1), "Neutral citation and parties. " + prose(1)) == "first"


def test_judgments_that_share_a_long_passage_are_not_copies():
    assert original_of_second(prose(1) + prose(2, 800), prose(1) + prose(3, 800)) == "second"


def test_short_orders_from_one_template_are_not_copies():
    assert original_of_second(prose(1, 200) + " Mr A", prose(1, 200) + " Ms B") == "second"
