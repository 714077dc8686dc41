"""Tells, without lexing, that no rule can act on a file. Most files of a project are such."""

import string
from collections.abc import Collection, Hashable

from hipify_dnn._syntax.tokens import SPLICE
from hipify_dnn._translate.registry import NarrowFact, Rule
from hipify_dnn._translate.unit import DEVICE_WORDS
from hipify_dnn._translate.vocabulary import Vocabulary

_IN_WORDS = (string.ascii_letters + string.digits + "_").encode()
_ONLY_WORDS = bytes(byte if byte in _IN_WORDS else ord(" ") for byte in range(256))


class Gate:
    """It also admits files whose words are only in comments, which costs time and changes nothing."""

    def __init__(self, rules: Collection[Rule], vocabulary: Vocabulary) -> None:
        self._words = vocabulary.words.union(DEVICE_WORDS, *(rule.words for rule in rules))
        fragments = {fragment for rule in rules for fragment in rule.fragments}
        fragments |= {pattern.partition("*")[0].encode() for pattern in vocabulary.header_patterns}
        self._fragments = {it: max(words_in(it), key=len, default=b"") for it in fragments}
        """Each with its longest word, which is looked for first: a file's distinct words are far shorter."""
        self._vocabulary = vocabulary

    def admits(self, data: bytes, facts: Collection[Hashable] = ()) -> bool:
        """`facts` are those that the file inherits."""
        data = SPLICE.sub(b"", data)
        words = words_in(data)
        if not self._words.isdisjoint(words) or any(_may_concern(fact, words) for fact in facts):
            return True
        joined = b" ".join(words)
        if any(word in joined and fragment in data for fragment, word in self._fragments.items()):
            return True
        return b"##" in data and any(map(self._vocabulary.starts_library_name, words))


def _may_concern(fact: Hashable, words: set[bytes]) -> bool:
    # A name that is not all ASCII is several words here.
    return not isinstance(fact, NarrowFact) or any(words_in(name) <= words for name in fact.words)


def words_in(data: bytes) -> set[bytes]:
    return set(data.translate(_ONLY_WORDS).split())
