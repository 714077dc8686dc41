import pytest

from hipify_dnn import translate_paths
from hipify_dnn._cli.building import how_to_build

OWN_SIDE = "ifeq ($(shell which nvcc),)\nCC = hipcc -DUSE_ROCM\nelse\nCC = nvcc\nendif\n"


@pytest.mark.parametrize(
    ("makefile", "switches"), [("CC = nvcc\n", "usual switches for CUDA"), (OWN_SIDE, "own switches for HIP")]
)
def test_the_summary_says_which_configuration_to_build(tmp_path, makefile, switches):
    (tmp_path / "Makefile").write_text(makefile)
    assert switches in how_to_build(translate_paths(tmp_path, in_place=True))[0]
