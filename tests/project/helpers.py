import os
from pathlib import Path

from tests.support.commands import execute

OLD, NEW = "cudnnHandle_t h;\n", "miopenHandle_t h;\n"
BAD = "cudnnFusedOpsExecute(h);\n"
MANIFEST, JOURNAL = ".hipify-dnn-manifest.json", ".hipify-dnn-journal"


def contents(root="."):
    """Of each file, link and folder."""
    paths = (Path(folder, name) for folder, inner, files in os.walk(root) for name in inner + files)
    return {
        str(path): os.readlink(path) if path.is_symlink() else path.is_dir() or path.read_bytes()
        for path in paths
    }


def assert_refused(cli, *words, naming="", watched=".", **options):
    """With status 2, before anything is written."""
    before = contents(watched)
    result = cli(*words, **options)
    assert (result.exit_code, contents(watched)) == (2, before)
    assert naming in result.stderr


def git(*words, cwd="."):
    settings = ("user.name=test", "user.email=test@example.invalid", "protocol.file.allow=always")
    return execute("git", *(f for setting in settings for f in ("-c", setting)), *words, cwd=cwd)
