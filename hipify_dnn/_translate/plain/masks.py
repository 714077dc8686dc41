"""A softmax whose rows another file may mask."""

from hipify_dnn._tables.plain_codes import NAN
from hipify_dnn._translate.changes import Changes, Confirm
from hipify_dnn._translate.plain.claims import MASK_VALUES, is_certain
from hipify_dnn._translate.plain.knowledge import knowledge_of
from hipify_dnn._translate.registry import Only, Phase, on_file, on_words
from hipify_dnn._translate.unit import Unit

MASKS_ROWS = Confirm(NAN.code, "masked row")
_MAX_OPERAND_TOKENS = 10


@on_words(Phase.CHECK, MASK_VALUES, Only.PLAIN)
def names_lowest_float(unit: Unit, token: int) -> Changes:
    """`-INFINITY`, `-std::numeric_limits<T>::infinity()` and the like."""
    before = unit.tokens.words(range(token - _MAX_OPERAND_TOKENS, token))
    if unit.tokens.text(token) == b"lowest":
        is_lowest = before[-1:] == [b"::"]
    else:
        is_lowest = b"-" in (before if b"numeric_limits" in before else before[-4:])
    if is_lowest:
        yield MASKS_ROWS


@on_file(Phase.CHECK, only=Only.PLAIN)
def softmax_of_masked_rows(unit: Unit) -> Changes:
    """The finding stands only if some file names such a value. The tables report this file's own."""
    for token in unit.occurrences([b"cudnnSoftmaxForward"]):
        known = knowledge_of(unit)
        site = known.site_at(token)
        if site and site.call and not is_certain(known, site, ("masked(x)", "algo == CUDNN_SOFTMAX_FAST")):
            message = (
                "Another file names the lowest float or -infinity. For a row that holds nothing else, MIOpen "
                "gives another softmax than cuDNN."
            )
            help = "If a row can be wholly masked, mask with a finite number such as -1e30."
            yield unit.finding(token, NAN, message, help, symbol=MASKS_ROWS.symbol)
