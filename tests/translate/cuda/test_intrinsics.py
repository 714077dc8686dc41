"""Device functions give what they gave with CUDA 13.0 on an H200, or are reported."""

import re
from pathlib import Path

import pytest

from hipify_dnn import translate_source
from hipify_dnn._tables import load_tables
from tests.support import amd
from tests.support.programs import Program
from tests.translate.cuda import gfx_on_cpu, intrinsics

CALLER = Path(__file__).with_name("sources") / "answer_on_cpu.cpp"
FUSED = re.compile(r"v_(pk_)?(fma|fmac|mad|mac)\w*_f(16|32|64)|v_(fma|mad)_mix")


def translated(code, folder):
    (folder / "kernel.cu").write_text(code)
    translation = Program(folder / "kernel.cu").translate(folder / "out")
    assert not translation.has_errors, translation.messages
    return translation


def orders_zeros(call, arguments):
    """Such a call is one instruction, which puts -0 below +0 on AMD's GPUs and not on a CPU."""
    return re.match(r"f?(min|max)f?\(.* (float|double)$", call) and set(arguments) <= {0, 2**31, 2**63}


def supported_calls():
    refused = {name for name, entry in load_tables().items() if entry.unsupported}
    return [it for it in intrinsics.read(intrinsics.RECORDING) if it.partition("(")[0] not in refused]


def test_results_match_the_recording(tmp_path):
    recorded, calls = intrinsics.read(intrinsics.RECORDING), supported_calls()
    translation = translated(intrinsics.source(calls), tmp_path)
    program = gfx_on_cpu.build(tmp_path / "program", translation.source, translation.include_flags, CALLER)
    differences = {
        f"{call}: {got} for {wanted}, of {[f'{it:x}' for it in arguments]}"
        for call, results in intrinsics.evaluate(program, calls).items()
        for arguments, got, wanted in zip(intrinsics.arguments_of(call), results, recorded[call], strict=True)
        if got != wanted and not orders_zeros(call, arguments)
    }
    assert len(calls) > 500
    assert sorted(differences) == []


def test_operations_that_name_their_rounding_are_never_fused(tmp_path):
    kernels = [
        f"__global__ void k{number}({type}* v) {{ v[0] = {expression}; }}"
        for number, (type, expression) in enumerate(
            (type, expression)
            for type, add, multiply in [
                ("float", "__fadd_rn", "__fmul_rn"),
                ("double", "__dsub_rn", "__dmul_rn"),
                ("half", "__hadd_rn", "__hmul_rn"),
                ("half2", "__hsub2_rn", "__hmul2_rn"),
            ]
            for expression in (f"{add}(v[1] * v[2], v[3])", f"{multiply}(v[1], v[2]) + v[3]")
        )
    ]
    control = "__global__ void control(float* v) { v[0] = v[1] * v[2] + v[3]; }"
    translation = translated("\n".join(["#include <cuda_fp16.h>", *kernels, control]), tmp_path)
    assembly = gfx_on_cpu.device_code(translation.source, translation.include_flags)
    assert FUSED.search(assembly).start() > assembly.index("control")


@pytest.mark.slow
def test_the_recorded_calls_compile_with_the_newer_rocm(tmp_path, newer_rocm):
    translation = translated(intrinsics.source(supported_calls()), tmp_path)
    compiled = amd.compile_source(translation.source, translation.include_flags, [amd.NEWEST_TARGET])
    assert amd.has_gpu_code(compiled, amd.NEWEST_TARGET)


@pytest.mark.parametrize("call", ["__half2int_rn(h)", "__hne(h, h)", "__fmul_rn(x, x)", "__saturatef(x)"])
def test_plain_output_reports_what_a_header_would_mend(call):
    result = translate_source(f"__global__ void k() {{ y = {call}; }}", "k.cu", plain=True)
    assert [(it.severity, it.symbol) for it in result.findings] == [("error", call.partition("(")[0])]
