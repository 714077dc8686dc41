"""One call of a compiler by a build. It caches objects by content, and records what happened."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from hipify_dnn._verify.cache import Cache, digest
from hipify_dnn._verify.compiler import preprocessed
from hipify_dnn._verify.compiler.arguments import Arguments, Input, flat
from hipify_dnn._verify.compiler.bridge import bridge_object
from hipify_dnn._verify.compiler.records import Record, Setup
from hipify_dnn._verify.compiler.targets import (
    AmdCompiler,
    CpuCompiler,
    HostCompiler,
    clang_as_hipcc,
    without_gpu_options,
)
from hipify_dnn._verify.tools import CommandError

HIP_DRIVERS = ("hipcc", "amdclang++")
# CMake reads what the real compiler prints for these.
_PROBE = r"CMake\w+Compiler(Id|ABI)\.\w+$"


class StandIn:
    def __init__(self, stage: Path, driver: str, words: Sequence[str]) -> None:
        self._stage, self._driver, self._words = stage, driver, words
        self._setup = Setup.load(stage)
        self._arguments = Arguments(words, driver)
        self._is_hip = driver in HIP_DRIVERS

    def run(self) -> int:
        arguments = self._arguments
        sources = [each for each in arguments.inputs if each.is_source]
        if not arguments.makes_code or any(re.search(_PROBE, source.path) for source in sources):
            return self._pass_on()
        if arguments.has("-c"):
            results = [self._compile(it, arguments.output or f"{Path(it.path).stem}.o") for it in sources]
            return 0 if all(results) else 1
        with tempfile.TemporaryDirectory() as scratch:
            objects = {it: f"{scratch}/{index}-{Path(it.path).stem}.o" for index, it in enumerate(sources)}
            results = [self._compile(source, output) for source, output in objects.items()]
            return self._link(objects) if all(results) else 1

    def _pass_on(self) -> int:
        if not self._is_hip:
            return subprocess.call([self._setup.host_compilers[self._driver], *self._words])
        compiler, arguments = AmdCompiler(self._setup, self._stage), self._arguments
        words = [*compiler.flags(arguments.options), *(word for it in arguments.inputs for word in it.words)]
        output = ["-o", arguments.output] if arguments.output else []
        link_flags = self._setup.link_flags if arguments.inputs else []
        return subprocess.call([*compiler.command, *words, *output, *link_flags])

    def _compiler(self, source: Input) -> HostCompiler:
        setup = self._setup
        if not self._is_hip:
            return HostCompiler([setup.host_compilers[self._driver]])
        if source.language != "hip":
            return HostCompiler([*clang_as_hipcc(setup), "-idirafter", f"{self._stage}/include"])
        return CpuCompiler(setup) if setup.target == "cpu" else AmdCompiler(setup, self._stage)

    def _compile(self, source: Input, output: str) -> bool:
        setup, path, text, failure = self._setup, os.path.realpath(source.path), "", None
        try:
            if setup.bridge and path.startswith(setup.bridge) and setup.target != "gpu":
                product = bridge_object(setup, Path(path))
            else:
                compiler = self._compiler(source)
                flags = compiler.flags(self._arguments.compile_options)
                text = compiler.preprocess(source, [*flags, *self._arguments.dependency_flags(output)])
                key = digest(compiler.identity, flags, source, os.getcwd(), text)
                product = Cache(Path(setup.cache)).cached(
                    f"objects/{key}.o", lambda made: compiler.compile(source, flags, text, made)
                )
            shutil.copyfile(product, output)
        except CommandError as error:
            failure = error.printed or str(error)
            sys.stderr.buffer.write(os.fsencode(failure))
        except OSError as error:
            print(f"{self._driver}: {error.filename}: {error.strerror}", file=sys.stderr)
            return False
        read = preprocessed.files_read(text, setup.project)
        device_only = preprocessed.device_only_lines(text, setup.project)
        Record(os.getcwd(), path, failure, read, device_only).save(self._stage)
        return failure is None

    def _link(self, objects: dict[Input, str]) -> int:
        setup, arguments = self._setup, self._arguments
        is_for_gpu = setup.target != "cpu" and arguments.has("-fgpu-rdc")
        if not self._is_hip:
            command = [setup.host_compilers[self._driver]]
        elif is_for_gpu:
            compiler = AmdCompiler(setup, self._stage)
            targets = [option for option in arguments.options if option[0].startswith("--offload-arch")]
            command = [*compiler.command, *compiler.flags(targets), "--hip-link"]
        else:
            command = clang_as_hipcc(setup)
        for item in arguments.items:
            if isinstance(item, Input):
                command.append(objects.get(item, item.path))
            else:
                command += item if is_for_gpu else flat(without_gpu_options([item]))
        if not arguments.has("-r", "-static"):
            command += [*setup.link_flags, *(setup.hipcc_link_flags if self._is_hip else [])]
        done = subprocess.run([*command, "-o", arguments.output or "a.out"], stderr=subprocess.PIPE)
        sys.stderr.buffer.write(done.stderr)
        Record(os.getcwd(), None, os.fsdecode(done.stderr) if done.returncode else None, [], {}).save(
            self._stage
        )
        return done.returncode


def main(stage: str, driver: str, *words: str) -> int:
    # Messages are read in English.
    os.environ["LC_ALL"] = "C"
    return StandIn(Path(stage), driver, words).run()
