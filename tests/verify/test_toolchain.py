import os
import shutil
from pathlib import Path

import pytest

from hipify_dnn import verify
from hipify_dnn._verify import debian, toolchain
from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.preparation import open_archive
from tests.support import toolchain as test_toolchain
from tests.support.cli import run_cli
from tests.support.programs import SYNTHETIC
from tests.support.toolchain.debian import mirror


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPIFY_DNN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(toolchain, "_installed_rocm", lambda: None)
    return Cache(tmp_path / "cache")


def path_without(folder, *prefixes):
    folder.mkdir()
    for program in Path("/usr/bin").iterdir():
        if not program.name.startswith(prefixes):
            (folder / program.name).symlink_to(program)
    return str(folder)


def test_verify_does_not_download(empty_cache):
    ending = run_cli("verify", str(SYNTHETIC / "lenet"))
    assert ending.exit_code == 2 and "hipify-dnn toolchain" in ending.stderr
    assert not empty_cache.root.exists()


@pytest.mark.parametrize("program", ["g++", "apt-get"])
def test_what_is_missing_is_named(empty_cache, tmp_path, monkeypatch, program):
    monkeypatch.setenv("PATH", path_without(tmp_path / "bin", program))
    ending = run_cli("toolchain")
    assert ending.exit_code == 2 and program in ending.stderr


def test_a_system_with_no_mirror_of_debian_is_told_to_name_one(empty_cache, tmp_path, monkeypatch):
    (tmp_path / "sources.list").write_text(f"deb file:{tmp_path} noble main universe\n")
    settings = f'Dir::Etc::SourceList "{tmp_path}/sources.list"; Dir::Etc::SourceParts "/dev/null";'
    (tmp_path / "apt.conf").write_text(settings)
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    ending = run_cli("toolchain")
    assert ending.exit_code == 2 and "--archive" in ending.stderr


def test_an_archive_that_is_not_signed_is_refused(empty_cache, tmp_path):
    for suite in ("sid", "experimental"):
        (tmp_path / "dists" / suite).mkdir(parents=True)
        (tmp_path / "dists" / suite / "Release").write_text(f"Suite: {suite}\n")
    ending = run_cli("toolchain", "--archive", f"file:{tmp_path}")
    assert ending.exit_code == 2 and "not signed" in ending.stderr


def test_a_toolchain_that_is_there_needs_no_archive(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", path_without(tmp_path / "bin", "apt"))
    ending = run_cli("toolchain")
    assert (ending.exit_code, ending.stderr) == (0, "")
    assert "CPU device" in ending.stdout


def test_an_installed_rocm_builds_for_the_machines_gpus(project, tmp_path, monkeypatch):
    """The GPU is a folder of files, so the program calls nothing."""
    unpacked, root = toolchain.Toolchain.find(Cache.of_user()).unpacked, tmp_path / "rocm"
    for folder in (root / "llvm", root / "amdgcn", tmp_path / "nodes/0", tmp_path / "nodes/1"):
        folder.mkdir(parents=True)
    links = {
        "include": unpacked.root / "include",
        "share": unpacked.root / "share",
        "lib": unpacked.libraries,
        "llvm/bin": unpacked.clang.resolve().parent,
        "amdgcn/bitcode": unpacked.device_libraries,
    }
    for name, target in links.items():
        (root / name).symlink_to(target)
    (tmp_path / "nodes/0/properties").write_text("gfx_target_version 0\n")
    (tmp_path / "nodes/1/properties").write_text("simd_count 4\ngfx_target_version 90012\n")
    monkeypatch.setattr(toolchain, "GPU_DRIVER", tmp_path / "nodes")
    monkeypatch.setattr(toolchain, "GPU_NODES", tmp_path / "nodes")
    monkeypatch.setenv("ROCM_PATH", str(root))
    monkeypatch.setenv("HIPIFY_DNN_CACHE", str(tmp_path / "cache"))

    assert f"in {root}" in run_cli("toolchain").stdout
    path = project({"a.cu": "__global__ void kernel(float* x) { *x = sinf(*x); }\n"})
    result = verify(path, build="hipcc -Ihipify_dnn_bridge/include -c a.cu", run="grep amdhsa--gfx90c a.o")
    assert (result.verdict, result.device) == ("verified", "gpu"), result


@pytest.mark.slow
def test_keys_as_old_as_ubuntu_22_04s_lead_to_unstable(empty_cache):
    keyring = debian.KEYRING.with_name("debian-archive-bullseye-automatic.gpg")
    assert "libmiopen1" in open_archive(empty_cache, mirror().url, keyring).needs(["libmiopen-dev"])


@pytest.mark.slow
def test_a_stopped_download_resumes(empty_cache, tmp_path):
    archive, packages = debian.Archive(empty_cache, mirror(), "bookworm"), ["hello", "tree"]

    def stop_after_the_first(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        archive.unpack(packages, tmp_path / "root", stop_after_the_first)
    [first] = empty_cache.root.rglob("*.deb")
    os.link(first, kept := tmp_path / "kept")
    shutil.rmtree(tmp_path / "root")
    archive.unpack(packages, tmp_path / "root", lambda done, total: first.samefile(kept) or pytest.fail())
    assert sorted(path.name for path in (tmp_path / "root/usr/bin").iterdir()) == packages


@pytest.mark.slow
def test_clang_is_unpacked_where_the_system_has_none(empty_cache, tmp_path, monkeypatch):
    rocm = test_toolchain.rocm_root(test_toolchain.NEWER_ROCM)
    empty_cache.cached(toolchain.UNPACKED_ROCM, lambda path: path.symlink_to(rocm))
    monkeypatch.setenv("PATH", path_without(tmp_path / "bin", "clang", "ld.lld", "lld", "llvm"))
    ending = run_cli("toolchain")
    assert ending.exit_code == 0 and f"with {empty_cache.root}" in ending.stdout, ending.stderr
    assert verify(SYNTHETIC / "lenet", expect=SYNTHETIC / "lenet/lenet.expected").ok
