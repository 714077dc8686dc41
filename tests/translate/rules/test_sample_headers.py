import pytest

from hipify_dnn import check_paths


@pytest.mark.parametrize("include", ["<helper_cuda.h>", '"helper_cuda.h"'])
def test_a_helper_is_reported_unless_the_project_has_a_copy(tmp_path, include):
    (tmp_path / "a.cpp").write_text(f"#include <helper_timer.h>\n#include {include}\n")
    assert [(it.line, it.code) for it in check_paths(tmp_path).findings] == [(2, "CUDA001")]
    (tmp_path / "common").mkdir()
    (tmp_path / "common/helper_cuda.h").write_text("void check(cudaError_t);\n")
    assert check_paths(tmp_path).findings == ()
