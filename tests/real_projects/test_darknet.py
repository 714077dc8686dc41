"""Debian 12's darknet, translated and not edited, builds for an AMD GPU and trains as it does on cuDNN."""

import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support import amd, toolchain, verification
from tests.support.cli import start
from tests.support.commands import execute
from tests.support.programs import Program, translate_tree

TRAIN = Program(Path(__file__).with_name("darknet") / "train.c")
BUILD = (
    "make GPU=1 CUDNN=1 && cc -DGPU -DCUDNN -D__HIP_PLATFORM_AMD__ -Iinclude -Ihipify_dnn_bridge/include"
    ' -I"$ROCM_PATH/include" "$HIPIFY_DNN_CALLER_DIR/train.c" -L. -ldarknet -lm -o train'
)


@pytest.fixture(scope="module")
def darknet(tmp_path_factory):
    return translate_tree(toolchain.debian_source("darknet"), tmp_path_factory.mktemp("darknet"))


def test_recording_is_current():
    assert TRAIN.recording_fault() is None, "record it with python -m tests.real_projects.darknet.record"


@pytest.mark.slow
def test_translation_has_no_error_finding(darknet):
    assert not darknet.has_errors, darknet.messages


@pytest.mark.slow
def test_its_makefile_builds_for_amd(darknet, tmp_path):
    tree = shutil.copytree(darknet.source, tmp_path / "darknet")
    rocm = [
        f"ROCM_PATH={amd.rocm_path()}",
        f"HIP_ARCHITECTURES={amd.TARGET}",
        f"CC=gcc {amd.ALLOW_UNDEFINED}",
    ]
    execute("make", "GPU=1", "CUDNN=1", *rocm, cwd=tree)
    for product in (tree / "darknet", tree / "libdarknet.so"):
        assert amd.has_gpu_code(product, amd.TARGET)
        assert {"MIOpen", "amdhip64", "hipblas", "hiprand"} <= amd.needed_libraries(product)


@pytest.mark.slow
def test_verify_builds_it_and_it_trains_as_on_cudnn():
    words = [
        "verify",
        toolchain.debian_source("darknet"),
        "--build",
        BUILD,
        "--run",
        "LD_LIBRARY_PATH=. ./train",
    ]
    words += ["--expect", "train.expected", "--tolerance", "1e-3"]
    with patch.dict(os.environ, verification.environment()), start(*words, cwd=TRAIN.path.parent) as process:
        printed = process.communicate()
    assert process.returncode == 0, printed
    assert "its output matches 2 lines" in printed[0]
