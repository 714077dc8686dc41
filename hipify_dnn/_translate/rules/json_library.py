"""nlohmann/json 3.11.3, which cudnn_frontend 1.5 and many other projects hold a copy of.

One declaration there instantiates the iterator while `basic_json` is incomplete. In HIP code, clang 22 then
loses every conversion operator that the class declares later. The class has its own name for that type.
"""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

_TYPE = b"typename iterator :: difference_type".split()


@on_words(Phase.EDIT, [b"count_set_parents"], Only.CUDA)
def keep_conversions(unit: Unit, token: int) -> Changes:
    """Earlier releases have no base class, and are not affected."""
    tokens, first = unit.tokens, token - len(_TYPE)
    if tokens.words(range(first, token)) == _TYPE and b"json_base_class" in tokens.by_text:
        for part in range(first, token - 1):
            yield Replacement(tokens.starts[part], tokens.starts[part] + len(tokens.text(part)), b"")
