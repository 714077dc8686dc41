"""The properties that the fuzzer checks, on seeded input."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipify_dnn import translate_source
from tools.fuzz.build_files import FILE_NAMES, PIECES, check

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=25).map("".join)


@seeded
@given(texts(PIECES["make"]), st.booleans())
def test_makefile(text, only_cudnn):
    check("make", text.encode("latin-1"), only_cudnn)


@seeded
@given(st.data(), st.booleans())
def test_cmake_stays_valid(data, only_cudnn):
    """Random pieces seldom parse, so these are put together as commands."""
    starts = [piece for piece in PIECES["cmake"] if piece[0].isalpha() and "(" in piece]
    arguments = [piece for piece in PIECES["cmake"] if not set(piece) & set('()"#\\[')]
    argument = texts(arguments) | texts(arguments).map('"{}"'.format)
    command = st.builds("{} {} {})\n".format, st.sampled_from(starts), argument, argument)
    check("cmake", "".join(data.draw(st.lists(command, max_size=3))).encode("latin-1"), only_cudnn)


@pytest.mark.parametrize("name", FILE_NAMES.values())
@settings(seeded, max_examples=15)
@given(texts(["A = ", "set(", "g++ -c a.c", "-G", "-lm", "-std=c++11", "\n", "\t", " ", ")", "a: b", "\xff"]))
def test_file_without_cuda_comes_back_as_it_was(name, text):
    source = (text + "\n# no CUDA here\n").encode("latin-1")
    assert translate_source(source, name).output == source


@pytest.mark.parametrize(
    ("name", "head", "part", "count", "codes"),
    [
        ("Makefile", "A = nvcc ", "$(if ", 50_000, {"BLD006"}),
        ("Makefile", "A = nvcc $(if ", "(", 50_000, set()),
        ("Makefile", "A = nvcc -I", "a/", 2_500_000, set()),
        ("Makefile", "A = nvcc", " a", 2_500_000, {"BLD006"}),
        ("Makefile", "A =", " -lnppc", 10_000, {"BLD002"}),
        ("Makefile", "A = cublas m\nL = -l", "$(A)", 50, {"BLD003"}),
        ("CMakeLists.txt", "if(CUDA ", "(", 50_000, {"BLD006"}),
        ("CMakeLists.txt", "set(CUDA ", "[=[", 50_000, {"BLD006"}),
    ],
)
def test_huge_input_is_translated_or_refused(name, head, part, count, codes):
    result = translate_source(head + part * count, name)
    assert {finding.code for finding in result.findings} == codes
    assert ("nvcc" in result.output) == ("nvcc" in head and "BLD006" in codes)
