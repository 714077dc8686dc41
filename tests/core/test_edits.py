import pytest

from hipify_dnn._core.edits import Replacement, Rewrite, apply_replacements, flatten

DATA = b"f(a, g(b))"


def edited(*edits):
    return apply_replacements(DATA, flatten(DATA, edits))


def test_a_rewrite_takes_in_the_edits_inside_it():
    outer = Rewrite(0, 10, lambda translated: b"F(%s, %s)" % (translated(5, 9), translated(2, 3)))
    inner = Rewrite(5, 9, lambda translated: b"[%s]" % translated(7, 8))
    assert edited(Replacement(7, 8, b"B"), outer, Replacement(2, 3, b"A"), inner) == b"F([B], A)"


def test_insertions_keep_their_order_and_stay_outside_a_rewrite():
    insertions = [Replacement.insertion(*it) for it in ((5, b"2"), (5, b"1"), (9, b"3"))]
    assert edited(Rewrite(5, 9, lambda translated: b"G"), *insertions) == b"f(a, 21G3)"


def test_overlapping_edits_raise():
    with pytest.raises(AssertionError, match="overlap at byte 2"):
        edited(Replacement(0, 3, b""), Replacement(2, 4, b""))
