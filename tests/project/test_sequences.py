"""Random sequences of what people do. No input changes, and no byte of the user's is lost unasked."""

import errno
import os
import random
import shutil
import signal
from itertools import count
from pathlib import Path

import pytest

from hipify_dnn import HipifyError, translate_paths
from tests.project.helpers import NEW, OLD

FOLDERS = ["a", "a", "a", "b", "a/lib"]
OUTPUTS = ["out", "out", "out", "deep/out", "a/out", "a", "a/lib"]
NAMES = ["x.cpp", "y.cpp", "notes.txt", "lib/x.cpp", "lib/lib/x.cpp", "CMakeLists.txt"]
STEPS = 60


def files():
    return {path: path.read_text() for path in Path().rglob("*") if path.is_file()}


def stamp(path):
    return path.stat().st_ino, path.stat().st_mtime_ns


class World:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = count()
        self.mine = set()
        """The files whose bytes the user wrote."""

    def any_file(self):
        paths = [path for path in sorted(files()) if not path.name.startswith(".")]
        return self.random.choice(paths) if paths else None

    def put(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        self.mine.add(path)

    def create(self):
        path = Path(self.random.choice(FOLDERS + OUTPUTS[2:5]), self.random.choice(NAMES))
        self.put(path, f"{OLD}// {next(self.numbers)}\n")

    def edit(self, path=None):
        if path := path or self.any_file():
            self.put(path, f"{path.read_text()}// {next(self.numbers)}\n")

    def write_what_a_run_would(self):
        number = next(self.numbers)
        source = Path(f"a/{number}.cpp")
        self.put(source, f"{OLD}// {number}\n")
        self.put(Path("out", source.name), f"{NEW}// {number}\n")
        self.translate(inputs=[Path("a")], output=Path("out"))
        self.random.choice([self.edit, self.delete])(source)

    def delete(self, path=None):
        if path := path or self.any_file():
            path.unlink()
            self.mine.discard(path)

    def delete_folder(self):
        folder = Path(self.random.choice(FOLDERS))
        shutil.rmtree(folder, ignore_errors=True)
        self.mine = {path for path in self.mine if path.exists()}
        if self.random.random() < 0.5:
            folder.mkdir(parents=True)
        self.translate(inputs=[folder], output=Path("out"))

    def move(self):
        old, new = map(Path, self.random.sample(["out", "deep/out", "b"], 2))
        if old.exists() and not new.exists():
            os.renames(old, new)
            self.mine = {new / it.relative_to(old) if it.is_relative_to(old) else it for it in self.mine}

    def translate(self, run=translate_paths, inputs=None, output=None):
        choices = [Path(it) for it in FOLDERS] + [self.any_file() or Path("a")]
        inputs = inputs or self.random.sample(choices, self.random.choice([1, 1, 2]))
        output, force = output or Path(self.random.choice(OUTPUTS)), self.random.random() < 0.2
        before, removed, refused = files(), [], False
        stamps = {path: stamp(path) for path in self.mine}
        try:
            result = run(inputs, output, force=force, on_removal=removed.append)
        except HipifyError:
            result, refused = None, True
        after = files()
        assert not refused or after == before
        for path, text in before.items():
            if after.get(path) == text or path.name.startswith("."):
                continue
            holders = [it for it in inputs if path.is_relative_to(it)]
            # An output inside an input is no part of it.
            assert all(output.is_relative_to(it) and output != it for it in holders), f"{path} is an input"
            assert path.is_relative_to(output)
            assert force or path not in self.mine, f"{path} was the user's"
            if path not in after:
                name = path.relative_to(output)
                assert run is not translate_paths or path in removed
                assert any(it.is_dir() and any(it.iterdir()) and not (it / name).exists() for it in inputs)
        if force:
            self.mine = {it for it in self.mine if it.exists() and stamp(it) == stamps[it]}
        for failure in result.failures if result else ():
            if "--force" in failure:
                assert Path(failure.partition(":")[0]) in self.mine, failure

    def interrupt(self):
        self.translate(self.run_until_stopped)

    def run_until_stopped(self, *arguments, **options):
        """In a child, which is killed, interrupted or out of space just before or after a rename."""
        renames, stop = self.random.randrange(8), self.random.choice([kill, interrupt, fill_disk])
        if (child := os.fork()) == 0:
            try:
                os.replace = stopping(os.replace, renames, stop)
                translate_paths(*arguments, **options)
            finally:
                os._exit(0)
        os.waitpid(child, 0)


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def interrupt():
    raise KeyboardInterrupt


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def stopping(replace, moment, stop):
    moments = count()

    def replace_or_stop(*paths):
        if next(moments) >= moment:
            stop()
        replace(*paths)
        if next(moments) >= moment:
            stop()

    return replace_or_stop


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_lost(cli, monkeypatch, seed):
    # A bridge of one file keeps the runs short.
    monkeypatch.setattr("hipify_dnn._project.run.bridge_files", lambda version: {"rocm.mk": b"bridge"})
    world = World(seed)
    for _ in range(6):
        world.create()
    weights = {
        world.translate: 8,
        world.interrupt: 3,
        world.create: 4,
        world.edit: 3,
        world.write_what_a_run_would: 1,
        world.delete: 3,
        world.delete_folder: 1,
        world.move: 1,
    }
    for step in world.random.choices(list(weights), list(weights.values()), k=STEPS):
        step()
