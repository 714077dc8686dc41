"""Whether the source shows how a descriptor was set: here, that a pooling is no maximum."""

import pytest

from tests.translate.cuda.helpers import Project
from tests.translate.plain.helpers import errors, output

SETTER = "cudnnSetPooling2dDescriptor(p, CUDNN_POOLING_%s, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2)"
WORDS = {
    "NEW": "cudnnPoolingDescriptor_t p; cudnnCreatePoolingDescriptor(&p);",
    "AVERAGE": SETTER % "AVERAGE_COUNT_EXCLUDE_PADDING",
    "MAXIMUM": SETTER % "MAX",
    "USE": "cudnnPoolingBackward(h, p, &one, yd, y, yd, dy, xd, x, &zero, xd, dx);",
}


def is_reported(source):
    words = (WORDS.get(word, word) for word in source.split(" "))
    found = errors("const float one = 1, zero = 0;\n" + " ".join(words))
    return "PLN005" in [error.code for error in found]


@pytest.mark.parametrize(
    "source",
    [
        "void f() { NEW AVERAGE ; USE }",
        "void f() { NEW CHECK( AVERAGE ); show(y); USE cudnnDestroyPoolingDescriptor(p); }",
        "void f() { NEW MAXIMUM ; AVERAGE ; USE MAXIMUM ; }",
        "void f() { NEW AVERAGE ; for (;;) { if (a) { USE } } MAXIMUM ; }",
        "void f() { NEW for (;;) { AVERAGE ; USE MAXIMUM ; } }",
        "void f() { NEW if ( AVERAGE != 0) return; USE }",
        "void f() { NEW AVERAGE ; if (a) goto end; USE end: ; }",
        "void f() { NEW AVERAGE ; switch (k) { case 0: USE } }",
        "void f() { NEW AVERAGE ; \n#if CUDNN_MAJOR < 7\n MAXIMUM ; \n#endif\n USE }",
    ],
)
def test_known(source):
    assert not is_reported(source)


@pytest.mark.parametrize(
    "source",
    [
        "void f() { NEW USE }",
        "void f() { NEW MAXIMUM ; if (a) AVERAGE ; USE }",
        "void f() { NEW MAXIMUM ; if (a) { AVERAGE ; } USE }",
        "void f() { NEW MAXIMUM ; if (a) g(); else AVERAGE ; USE }",
        "void f() { NEW MAXIMUM ; a && AVERAGE ; USE }",
        "void f() { NEW MAXIMUM ; for (; a; AVERAGE ) {} USE }",
        "void f() { NEW MAXIMUM ; switch (k) { case 0: g(1); AVERAGE ; case 1: USE } }",
        "void f() { NEW MAXIMUM ; if (a) goto run; AVERAGE ; run: USE }",
        "void f() { NEW AVERAGE ; again: USE MAXIMUM ; goto again; }",
        "void f() { NEW AVERAGE ; for (;;) { USE MAXIMUM ; } }",
        "void f() { NEW AVERAGE ; do { USE } while ( MAXIMUM ); }",
        "void f() { NEW AVERAGE ; while (a) if (b) USE else MAXIMUM ; }",
        "void f() { NEW AVERAGE ; each_layer(l) { USE MAXIMUM ; } }",
        "void f() { NEW auto set = [&] { MAXIMUM ; }; AVERAGE ; set(1); USE }",
        "void f() { NEW AVERAGE ; auto run = [&] { USE }; MAXIMUM ; run(1); }",
        "void f() { NEW AVERAGE ; configure(p); USE }",
        "void f() { NEW auto alias = p; AVERAGE ; configure(alias); USE }",
        "void f() { NEW AVERAGE ; p = other; USE }",
        "void f() { NEW AVERAGE ; { auto [p, q] = g(); USE } }",
        "void f() { NEW AVERAGE ; USE_MAXIMUM(); USE }",
        "#define SET() MAXIMUM \nvoid f() { NEW AVERAGE ; SET(); USE }",
        'void f() { NEW AVERAGE ; \n#include "more.inc"\n USE }',
        "void f() { NEW MAXIMUM ; \n#ifdef MEAN\n AVERAGE ; \n#endif\n USE }",
        "void f() { cudnnPoolingDescriptor_t p = shared(); AVERAGE ; g(1); USE }",
        "void f(cudnnPoolingDescriptor_t p) { AVERAGE ; g(1); USE }",
        "cudnnPoolingDescriptor_t p; void set() { AVERAGE ; } void f() { USE }",
        "struct A { cudnnPoolingDescriptor_t p; A() { AVERAGE ; } void f() { USE } };",
    ],
)
def test_unknown(source):
    assert is_reported(source)


@pytest.mark.parametrize(
    ("start", "is_kept"),
    [
        ("void f() { cudnnConvolutionDescriptor_t c; cudnnCreateConvolutionDescriptor(&c);", False),
        ("void f() { cudnnConvolutionDescriptor_t c; cudnnSetConvolutionGroupCount(c, 2);", True),
        ("void f() { cudnnConvolutionDescriptor_t c; setGroups(c);", True),
        ("void f(cudnnConvolutionDescriptor_t c) {", True),
    ],
)
def test_a_group_count_that_may_have_been_set_survives(start, is_kept):
    setter = (
        "cudnnSetConvolution2dDescriptor(c, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);"
    )
    assert ("miopenSetConvolutionGroupCount(c, groups_)" in output(f"{start} {setter} }}")) == is_kept


@pytest.mark.parametrize(
    ("header", "is_unknown"),
    [
        (f"#define configure(n) {WORDS['MAXIMUM']}", True),
        ("#define configure(n) use_maximum(p, n)", True),
        ("void configure(int n);", False),
    ],
)
def test_a_headers_macro_in_lower_case_may_set_it(tmp_path, header, is_unknown):
    source = (
        '#include "a.h"\nconst float one = 1, zero = 0;\nvoid f() { {NEW} {AVERAGE}; configure(2); {USE} }'
    )
    for word, code in WORDS.items():
        source = source.replace(f"{{{word}}}", code)
    project = Project(tmp_path, {"a.h": header, "a.cpp": source}, plain=True)
    assert (("saved-state", "a.cpp", 3) in project.errors) == is_unknown
