"""Build files that name HIP: in passing, or for a HIP side of the project's own."""

import pytest

from hipify_dnn import translate_source
from tests.build_files.helpers import BUILD_FIRST, ported, reported

CMAKE = "CMakeLists.txt"


@pytest.mark.parametrize(
    "mention",
    [
        "HIP ?= 0\n",
        'help:\n\t@echo "Use hipcc -DUSE_ROCM yourself"\n',
        "S = hip/a.c rocm.c\n",
        "F = -DUSE_HIP\n",
    ],
)
def test_a_mention_changes_nothing_in_a_makefile(mention):
    text = f"{mention}CC = nvcc"
    assert (ported(text, "Makefile"), reported(text, "Makefile")) == (
        f"{mention}CC = $(HIPCC) $(HIPCC_FLAGS)",
        [],
    )


@pytest.mark.parametrize(
    "mention",
    ['option(USE_ROCM "HIP" OFF)\n', "message(FATAL_ERROR no HIP)\n", "include(cmake/rocm.cmake)\n"],
)
def test_a_mention_changes_nothing_in_cmake(mention):
    assert "project(a HIP)" in translate_source(f"{mention}project(a CUDA)", CMAKE).output


def test_both_sides_of_a_makefile_get_the_bridge():
    sides = "ifdef AMD\nCC = hipcc\n{}\nelse\n{}\nendif\n"
    linked = f"{BUILD_FIRST}L = $(HIPIFY_DNN_LIBS) -lMIOpen"
    assert ported(sides.format("L = -lMIOpen", "L = -lcudnn"), "Makefile") == sides.format(linked, linked)


def test_both_sides_of_a_cmake_file_get_the_bridge():
    sides = "if(AMD)\n{}find_library(L MIOpen)\nelse()\n{}\nendif()\n"
    after = sides.format("rocm_link_if_found(MIOpen)\n", "rocm_find_library(L MIOpen)")
    assert ported(sides.format("", "find_library(L cudnn)"), CMAKE) == after


@pytest.mark.parametrize(
    ("name", "text"), [("Makefile", "GPU_FLAGS = -std=c++11 -G\nCC = hipcc"), (CMAKE, "ship(")]
)
def test_a_file_without_cuda_is_not_touched(name, text):
    assert (translate_source(text, name).output, reported(text, name)) == (text, [])


def test_hip_is_enabled_once():
    assert ported("project(a HIP CUDA)", CMAKE) == "project(a HIP )"


def test_own_variables_are_not_taken_for_ours():
    assert ported("HIPCC_FLAGS = -O3\nHIPCC = nvcc", "Makefile").endswith(
        "= $(ROCM_HIPCC) $(ROCM_HIPCC_FLAGS)"
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "ifeq ($(shell which nvcc),)\nCC = hipcc -DUSE_ROCM\nelse\nCC = nvcc\nendif\n"),
        (CMAKE, "check_language(CUDA)\nadd_compile_definitions(USE_ROCM)\nenable_language(HIP)\n"),
    ],
)
def test_a_build_that_detects_the_vendor_still_chooses_its_hip_side(name, text):
    assert "/rocm." in translate_source(text, name).output
    assert (ported(text, name), reported(text, name)) == (text, [(2, "BLD005", "USE_ROCM")])
