"""Nothing becomes readable for more people."""

import os
import stat
from pathlib import Path

import pytest

from tests.project.helpers import MANIFEST, OLD


def modes(*paths):
    return [stat.S_IMODE(os.stat(path).st_mode) for path in paths]


@pytest.fixture
def translate(cli, write):
    write("in/private/deep/a.cpp", OLD)
    write("in/tool", "")

    def run():
        assert cli("translate", "in", "-o", "out").exit_code == 0

    return run


@pytest.mark.parametrize("is_later_run", [False, True])
@pytest.mark.parametrize("folder", ["", "private", "empty"])
@pytest.mark.parametrize(("mode", "expected"), [(0o700, 0o700), (0o750, 0o750), (0o500, 0o700)])
def test_a_private_folder_stays_private(translate, is_later_run, folder, mode, expected):
    Path("in/empty").mkdir()
    if is_later_run:
        translate()
    Path("in", folder).chmod(mode)
    translate()
    assert modes(Path("out", folder)) == [expected]


def test_what_the_user_closed_stays_closed(translate, write):
    translate()
    closed = {"out": 0o700, "out/private": 0o700, "out/private/deep/a.cpp": 0o600, "out/tool": 0o640}
    for path, mode in closed.items():
        os.chmod(path, mode)
    write("in/private/deep/a.cpp", OLD * 2)
    translate()
    assert modes(*closed) == list(closed.values())
    os.rename("in/private/deep/a.cpp", "in/private/deep/b.cpp")
    translate()
    assert modes("out/private") == [0o700]


def test_a_files_new_mode_arrives(translate):
    translate()
    Path("in/tool").chmod(0o755)
    Path("in/private/deep/a.cpp").chmod(0o600)
    translate()
    assert modes("out/tool", "out/private/deep/a.cpp", f"out/{MANIFEST}") == [0o755, 0o600, 0o600]


@pytest.mark.parametrize("mode", [0o4755, 0o2755, 0o1755])
def test_special_bits_are_not_copied(translate, mode):
    names = ("tool", "private/deep/a.cpp", "private")
    for name in names:
        Path("in", name).chmod(mode)
    translate()
    assert modes(*(Path("out", name) for name in names)) == [0o755] * 3
    Path("out/tool").chmod(mode)
    translate()
    assert modes("out/tool") == [0o755]


def test_a_sticky_folder_does_not_become_everyones(translate):
    Path("in/private").chmod(0o1777)
    os.umask(0)
    translate()
    assert modes("out/private") == [0o755]


def test_a_shared_output_keeps_its_mode_and_gets_private_files(translate, write):
    write("out/of-someone-else", "")
    Path("in").chmod(0o700)
    translate()
    assert modes("out", "out/private", "out/tool", f"out/{MANIFEST}") == [0o755, 0o700, 0o600, 0o600]


@pytest.mark.parametrize(("may_chown", "expected"), [(True, 0o640), (False, 0o600)])
def test_a_groups_file_is_not_opened_to_another_group(translate, monkeypatch, may_chown, expected):
    def refuse(*_):
        raise PermissionError

    Path("in/tool").chmod(0o640)
    if os.geteuid() == 0:
        os.chown("in/tool", -1, 12345)
    if not may_chown:
        monkeypatch.setattr(os, "chown", refuse)
    translate()
    assert modes("out/tool") == [expected]
    assert not may_chown or os.stat("out/tool").st_gid == os.stat("in/tool").st_gid
