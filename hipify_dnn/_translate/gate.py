"""Tells, without lexing, that no rule can act on a file. Most files of a project are such."""

import string
from collections.abc import Iterable

from hipify_dnn._syntax.tokens import SPLICE
from hipify_dnn._translate.registry import Only, Rule
from hipify_dnn._translate.unit import DEVICE_WORDS
from hipify_dnn._translate.vocabulary import Vocabulary

_IN_WORDS = (string.ascii_letters + string.digits + "_").encode()
_ONLY_WORDS = bytes(byte if byte in _IN_WORDS else ord(" ") for byte in range(256))


class Gate:
    """It also admits files whose words are only in comments, which costs time and changes nothing."""

    def __init__(self, rules: Iterable[Rule], vocabulary: Vocabulary) -> None:
        # The words of device code admit every file that the rules for it act on.
        rules = [rule for rule in rules if Only.DEVICE_CODE not in rule.only]
        self._words = vocabulary.words.union(DEVICE_WORDS, *(rule.words for rule in rules))
        self._fragments = {fragment for rule in rules for fragment in rule.fragments}
        self._fragments |= {pattern.partition("*")[0].encode() for pattern in vocabulary.header_patterns}

    def admits(self, data: bytes) -> bool:
        joined = SPLICE.sub(b"", data)
        return any(it in joined for it in self._fragments) or not self._words.isdisjoint(words_in(joined))


def words_in(data: bytes) -> list[bytes]:
    return data.translate(_ONLY_WORDS).split()
