"""Comments and white space change neither the translated tokens nor the findings."""

import random

import pytest

from hipify_dnn import translate_source
from hipify_dnn._translate import registry
from tests.support.programs import PROJECT
from tests.syntax.helpers import unit_of

SOURCES = sorted(PROJECT.glob("tests/translate/every_rule/*"))
SOURCES += [PROJECT / "synthetic/lenet/lenet.cu", *sorted(PROJECT.glob("synthetic/plain/*.c*"))]
REMARKS = [
    "no threadIdx or __global__ here",
    "cudnnCreate(&h); cudaDeviceProp q; max(a, b)",
    "#include <hip/hip_runtime.h> __lane_id",
    'template half "libcudnn.so" thrust::cuda',
    "{ ( [ ; , < ## '",
]


def filler(draw, is_in_directive):
    remark = draw.choice(REMARKS)
    anywhere = [" ", "\t ", "/**/", f" /* {remark} */ ", f" /* {remark}\n*/", " \\\n"]
    return draw.choice(anywhere + ([] if is_in_directive else ["\n", "\r\n", f" // {remark}\n"]))


def laid_out(code, gap_between):
    """The code's tokens with other gaps, wherever C allows one."""
    unit = unit_of(code)
    tokens, directives = unit.tokens, unit.directives
    names = [range(tokens.at(it.start - 1) + 1, tokens.at(it.end) + 1) for _, it in directives.includes]
    macros = [[it.token + 1] for it in directives.macros.values() if it.params is not None]
    tests = [range(it + 3, unit.calls.closer(it)) for it in tokens.spelt([b"__has_include"])]
    joined = {token for group in (*names, *macros, *tests) for token in group}
    pieces = []
    for token, text in enumerate(tokens.texts):
        if directives.separate(token - 1, token):
            pieces.append("\n")
        elif token and token not in joined:
            pieces.append(gap_between(directives.at(token) is not None, tokens.texts[token - 1]))
        pieces.append(text.decode())
    return "".join(pieces) + "\n"


def meaning(code, name, plain):
    result = translate_source(code, name, plain=plain)
    findings = [(it.code, it.severity, it.symbol) for it in result.findings]
    return unit_of(result.output).tokens.texts, findings


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_comments_and_white_space_change_nothing(path, plain):
    code, draw = path.read_text(), random.Random(path.name)
    expected = meaning(code, path.name, plain)
    for share in (0, 0.1, 0.5, 1):

        def gap(is_in_directive, previous, share=share):
            is_filled = draw.random() < share and previous != b"/"
            return filler(draw, is_in_directive) if is_filled else " "

        assert meaning(laid_out(code, gap), path.name, plain) == expected


def test_every_rule_acts_on_those_sources(monkeypatch):
    """A new rule needs a line in every_rule/."""
    idle = {rule.name for rule in registry.RULES}

    def watched(rule):
        def run(unit, claimed):
            for change in rule.run(unit, claimed):
                idle.discard(rule.name)
                yield change

        return rule._replace(run=run)

    monkeypatch.setattr("hipify_dnn._translate.engine.RULES", list(map(watched, registry.RULES)))
    for path in SOURCES:
        for plain in (False, True):
            translate_source(path.read_text(), path.name, plain=plain)
    # Those need a second file.
    assert idle == {
        "untranslated_header",
        "keep_one_compilers_header",
        "old_copy_of_eigen",
        "merged_with_headers",
        "vector_given_to_template",
    }
