"""Calls such as `pool->as<T>()`. Where the object's type depends on a template's parameter, clang needs the
keyword `template` and nvcc does not. The keyword is allowed before any member template."""

from itertools import islice, takewhile

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._core.spans import Spans
from hipify_dnn._syntax.brackets import ANGLE_CLOSERS, TemplateArguments
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_MAX_HEAD_TOKENS = 400
_ONLY_IN_CONDITIONS = frozenset(b"or and | ^ == != . ->".split())
_ONLY_IN_TYPES = frozenset(b"void bool char short int long float double unsigned const typename".split())


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def add_template_keyword(unit: Unit) -> Changes:
    text = unit.tokens.text
    candidates = [it for it in unit.occurrences([b"<"]) if text(it - 2) in (b".", b"->", b"::")]
    if not candidates or not is_cuda_device_code(unit):
        return
    bodies, parameters = _templates(unit)
    for opener in candidates:
        name, arguments = opener - 1, unit.brackets.template_arguments(opener)
        if name not in bodies or not unit.tokens.is_identifier(name) or not arguments:
            continue
        if _is_call(unit, opener, arguments) and _may_be_dependent(unit, name, parameters):
            yield Replacement.insertion(unit.tokens.starts[name], b"template ")


def _templates(unit: Unit) -> tuple[Spans, set[bytes]]:
    """The bodies of the file's templates and macros, and the names of the templates' type parameters."""
    text, bodies, parameters = unit.tokens.text, [], set()
    for keyword in unit.tokens.spelt([b"template"]):
        if text(keyword + 1) != b"<" or text(keyword + 2) == b">":
            continue
        following = islice(unit.brackets.outermost(keyword, len(unit.tokens)), _MAX_HEAD_TOKENS)
        for token in takewhile(lambda it: text(it) not in (b";", b"}"), following):
            if text(token) in (b"typename", b"class") and text(token + 2) in (b",", b">", b"="):
                parameters.add(text(token + 1))
            elif text(token) == b"{":
                bodies.append((token, closer := unit.brackets.partner(token) or token))
                if text(closer + 1) not in (b",", b"{"):
                    break
    if unit.entries or is_cuda_source(unit.path):
        bodies += ((it.body.start, it.body.stop) for it in unit.directives.macros.values())
    return Spans(bodies), parameters


def _is_call(unit: Unit, opener: int, arguments: TemplateArguments) -> bool:
    """`f(a.x < b, c > (d))` compares, and so does `a.x < b >> (c)`."""
    tokens, closer = unit.tokens, arguments.closer
    if tokens.text(closer + 1) != b"(" or arguments.end != tokens.ends[closer] - 1:
        return False
    if not _ONLY_IN_CONDITIONS.isdisjoint(tokens.words(range(opener, closer))):
        return False
    is_in_list = bool(arguments.commas) and tokens.text(unit.brackets.enclosing(opener)) == b"("
    has_type = not _ONLY_IN_TYPES.isdisjoint(tokens.words(range(opener, closer)))
    return not is_in_list or has_type or tokens.text(closer + 2) == b")"


def _may_be_dependent(unit: Unit, name: int, parameters: set[bytes]) -> bool:
    text = unit.tokens.text
    if text(name - 1) != b"::":
        # After a function's parameters, `->` starts its type.
        return text(name - 2) != b")" or text((unit.brackets.partner(name - 2) or 0) - 1) != b"]"
    return text(name - 2) in ANGLE_CLOSERS or text(name - 2) in parameters
