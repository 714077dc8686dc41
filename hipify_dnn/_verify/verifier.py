"""The steps of a verification.

The build for AMD judges the port. Without a GPU it is made again for the CPU device, so whatever fails only
then is a limit of that device.
"""

import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import Finding, codes_selected_by
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.verification_kinds import BUILD_FAILED, LINK_ERROR, NEVER_ACCEPTED
from hipify_dnn._verify.blame import Blame
from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.compiler.arguments import Arguments
from hipify_dnn._verify.compiler.records import Record, Target
from hipify_dnn._verify.evidence import Evidence, counted
from hipify_dnn._verify.judging import code_run_otherwise, judge
from hipify_dnn._verify.port import Port
from hipify_dnn._verify.processes import Ending, run_shell
from hipify_dnn._verify.recipe import PROGRAM, Recipe
from hipify_dnn._verify.request import Request
from hipify_dnn._verify.results import Verification
from hipify_dnn._verify.stage import Stage
from hipify_dnn._verify.toolchain import Rocm, Toolchain
from hipify_dnn._verify.tools import ToolchainError

_SHOWN_CHARACTERS = 200
_ARCHITECTURE = "gfx90a"
_SOMETHING_IS_MISSING = (
    r"(?im)(: |command )not found$|Error 127|could not find|no makefile found|error while loading shared"
    r"|does not appear to contain CMakeLists|No rule to make target '(\.\./|[^']*'\.)"
)


class Verifier:
    def __init__(
        self,
        request: Request,
        settings: Settings,
        cache: Cache,
        toolchain: Toolchain,
        on_step: Callable[[str], None],
    ) -> None:
        self._request, self._settings, self._cache, self._toolchain = request, settings, cache, toolchain
        self._on_step, self._evidence = on_step, Evidence()
        self._architectures = list(toolchain.gpus) or [_ARCHITECTURE]
        # A selection that was made for `check` must not hide that a port does not build.
        self._ignored = codes_selected_by(settings.ignore) - NEVER_ACCEPTED
        self._needs_cpu_device = request.runs and not toolchain.gpus
        rocm = toolchain.installed or toolchain.unpacked
        if rocm is None or (self._needs_cpu_device and not toolchain.unpacked):
            raise ToolchainError("the toolchain is missing; get it with: hipify-dnn toolchain")
        self._rocm = rocm

    def verify(self, work: Path) -> Verification:
        request, evidence = self._request, self._evidence
        if request.build and re.search(r"\s", str(work)):
            raise HipifyError(f"{work}: Make cannot work in a path with spaces; name another with --keep")
        self._on_step("Translating")
        self._work, self._port = work, Port(request.path, work / "port", self._settings, request.jobs)
        translation = self._port.result
        if translation.failures:
            evidence.cannot_tell("that it builds, because not every file could be translated.")
        else:
            self._build_and_run()
        return Verification(
            files=translation.files,
            findings=(*translation.findings, *self._kept(evidence.findings)),
            failures=translation.failures,
            scanned=translation.scanned,
            notices=translation.notices,
            shown=tuple(evidence.shown),
            not_shown=tuple(evidence.not_shown),
            device=evidence.device,
            output=evidence.output,
            log=tuple(line.replace(f"{work}/port/", "")[:_SHOWN_CHARACTERS] for line in evidence.log),
            outcome=evidence.outcome,
        )

    def _build_and_run(self) -> None:
        request, port, evidence = self._request, self._port, self._evidence
        if request.build:
            port.prepare_for_its_build()
            if self._needs_cpu_device:
                shutil.copytree(port.folder, self._work / "unbuilt", symlinks=True)
        self._on_step(f"Building for {', '.join(self._architectures)}")
        stage = self._stage("gpu" if self._toolchain.gpus else "amd", self._rocm)
        records = self._build_for_amd(stage)
        if not request.runs:
            evidence.not_shown.append("that it runs, and computes the same; --run and --expect show that.")
        elif records is None:
            evidence.cannot_tell("that it runs, because it was not built.")
        elif self._toolchain.gpus:
            self._run(stage, is_in_doubt=False)
        else:
            self._run_on_cpu_device(records)

    def _stage(self, target: Target, rocm: Rocm) -> Stage:
        stage = Stage(self._work / "rocm", target, rocm, self._cache)
        stage.lay_out(self._port.folder, self._port.bridge, self._architectures)
        return stage

    def _set_aside_the_build_for_amd(self) -> None:
        """The next build gets the same paths, so that it finds the host's objects in the cache."""
        (self._work / "rocm").rename(self._work / "rocm-for-amd")
        if self._request.build:
            self._port.folder.rename(self._work / "port-for-amd")
            (self._work / "unbuilt").rename(self._port.folder)

    def _build_for_amd(self, stage: Stage) -> list[Record] | None:
        """What was compiled, if all of it builds."""
        request, port, evidence = self._request, self._port, self._evidence
        ending, records, findings = self._build(stage)
        compiled = [record for record in records if record.source and port.file(record.source)]
        good = counted(len({record.source for record in compiled if record.failure is None}), "source")
        target = f"for {', '.join(self._architectures)} with {self._rocm.name}"
        if ending.limit:
            evidence.cannot_tell(f"that it builds: it was stopped after {ending.limit}.", ending.last_lines)
        elif not request.build and any(it.code == LINK_ERROR.code and it.symbol == "main" for it in findings):
            evidence.cannot_tell("that it links: the sources are not one program. Give --build and --run.")
        elif findings:
            evidence.findings += findings
            evidence.shown.append(f"{good} compiled {target}.")
            # A project's own build stops at an error, so accepting that error verifies nothing.
            note = evidence.cannot_tell if request.build else evidence.not_shown.append
            note("that the rest compiles and links.")
        elif ending.status and re.search(_SOMETHING_IS_MISSING, ending.messages):
            evidence.cannot_tell(
                "that it builds: the command needs something that is missing.", ending.last_lines
            )
        elif ending.status:
            message = f"The build ended with {ending.described}."
            evidence.fails([port.finding(BUILD_FAILED, message)], ending.last_lines)
        elif not compiled:
            evidence.cannot_tell(
                "that it builds: the command compiled none of the sources.", ending.last_lines
            )
        else:
            linked = " and linked" * any(it.source is None and it.failure is None for it in records)
            evidence.shown.append(f"{good} compiled{linked} {target}.")
            self._note_uncompiled(compiled)
            return compiled
        return None

    def _build(self, stage: Stage) -> tuple[Ending, list[Record], list[Finding]]:
        request = self._request
        command = request.build or self._own_command(stage)
        records: list[Record] = []
        for jobs in dict.fromkeys([request.jobs, 1]):
            ending = run_shell(
                command,
                self._port.folder,
                stage.environment(jobs),
                request.timeout,
                self._work / f"build-{stage.target}",
            )
            records += stage.take_records()
            findings = Blame(self._port, stage, records).findings(has_failed=bool(ending.status))
            # Many a Makefile works only if its rules run one at a time.
            if not ending.status or findings or "make" not in (request.build or ""):
                break
        return ending, records, findings

    def _own_command(self, stage: Stage) -> str:
        request, database = self._request, self._settings.compile_commands
        recipe = Recipe(self._port, database)
        if not recipe.flags:
            raise HipifyError(
                f"{request.path}: there is no source to compile" + (f" in {database}" if database else "")
            )
        return recipe.command(stage.folder, request.jobs, links=request.runs)

    def _note_uncompiled(self, compiled: Sequence[Record]) -> None:
        port = self._port
        read = {file.original.path for file in port.files(path for it in compiled for path in it.files_read)}
        left = [
            file.path
            for file in port.result.files
            if file.path not in read and Arguments([f"./{file.path}"], "hipcc").inputs[0].is_source
        ]
        if left:
            more = f" and {len(left) - 1} more" if left[1:] else ""
            self._evidence.not_shown.append(f"anything about {left[0]}{more}, which the build left out.")

    def _run_on_cpu_device(self, compiled: Sequence[Record]) -> None:
        port, evidence = self._port, self._evidence
        assert self._toolchain.unpacked
        self._on_step("Building for the CPU device")
        self._set_aside_the_build_for_amd()
        stage = self._stage("cpu", self._toolchain.unpacked)
        ending, _, findings = self._build(stage)
        if ending.status != 0 or findings:
            evidence.findings += findings
            reason = f"was stopped after {ending.limit}" if ending.limit else "failed"
            log = () if findings else ending.last_lines
            evidence.cannot_tell(f"that it runs, because its build for the CPU device {reason}.", log)
            return
        doubts = list(code_run_otherwise(port, compiled))
        evidence.findings += doubts
        self._run(stage, is_in_doubt=bool(self._kept(doubts)))
        evidence.not_shown.append("anything on an AMD GPU: its solvers, its rounding, races and speed.")

    def _run(self, stage: Stage, is_in_doubt: bool) -> None:
        request, evidence = self._request, self._evidence
        self._on_step("Running")
        environment = stage.environment(request.jobs) | (
            {"HIPIFY_DNN_SELF_CHECK": "1"} if request.self_check else {}
        )
        ending = run_shell(
            request.run or PROGRAM, self._port.folder, environment, request.timeout, self._work / "run"
        )
        evidence.device = "cpu" if stage.target == "cpu" else "gpu"
        evidence.output = ending.output.decode(errors="replace")
        # The command may build something more.
        unbuilt = Blame(self._port, stage, stage.take_records()).findings(has_failed=bool(ending.status))
        evidence.findings += unbuilt
        judge(ending, request, self._port, evidence, is_in_doubt or (bool(unbuilt) and stage.target == "cpu"))

    def _kept(self, findings: Sequence[Finding]) -> list[Finding]:
        return self._port.unsuppressed([it for it in findings if it.code not in self._ignored])
