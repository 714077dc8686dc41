"""The bridge's folders: what each may include, and that `src/*.cpp` is all of it."""

import re

import pytest

from tests.support.programs import PROJECT

SOURCES = PROJECT / "hipify_dnn/bridge/src"
FOLDERS = sorted(path.name for path in SOURCES.iterdir() if path.is_dir())
MOST_FILES = 30


def included_files(file):
    """Those that lie in src/; the others are the public headers."""
    names = re.findall(r'^#include "(?!hipify_dnn_)(.+)"', file.read_text(), re.M)
    return {(file.parent / name).resolve() for name in names}


def included_folders(folder):
    return {path.parent.name for file in (SOURCES / folder).iterdir() for path in included_files(file)}


def test_core_includes_no_other_folder():
    assert included_folders("core") == {"core"}


def test_kernels_include_no_family():
    assert included_folders("kernels") == {"core", "kernels"}


def test_only_the_translation_units_lie_beside_the_folders():
    assert {path.name for path in SOURCES.iterdir()} == {*FOLDERS, *(f"{name}.cpp" for name in FOLDERS)}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_translation_unit_includes_every_part_in_its_folder(folder):
    assert included_files(SOURCES / f"{folder}.cpp") == set((SOURCES / folder).glob("*.ipp"))


def test_a_recursive_search_for_sources_finds_no_part():
    assert {path.suffix for path in SOURCES.glob("*/*")} == {".h", ".ipp"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_is_small(folder):
    assert len(list((SOURCES / folder).rglob("*"))) <= MOST_FILES
