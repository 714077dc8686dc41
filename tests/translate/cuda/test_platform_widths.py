import pytest

from tests.translate.cuda.helpers import Project

BY_PLATFORM = "#ifdef __HIP_PLATFORM_AMD__\n{}\n#else\n{}\n#endif\n"
SHUFFLE = BY_PLATFORM.format("#define FROM(v) __shfl(v, 0{})", "#define FROM(v) __shfl_sync(~0u, v, 0)")


@pytest.mark.parametrize("on_amd", ["64", "warpSize", "__AMDGCN_WAVEFRONT_SIZE"])
@pytest.mark.parametrize(
    "form",
    [
        "#define WARP_SIZE {}",
        "#define LANES ({})",
        "constexpr int kWarp = {};",
        "int warpWidth() {{ return {}; }}",
    ],
)
def test_a_width_chosen_by_platform_becomes_32(tmp_path, form, on_amd):
    files = {"a.h": BY_PLATFORM.format(form.format(on_amd), form.format(32)), "a.cu": '#include "a.h"\n'}
    project = Project(tmp_path, files)
    assert (project["a.h"], project.errors) == (BY_PLATFORM.format(form.format(32), form.format(32)), [])


def test_other_numbers_stay(tmp_path):
    header = BY_PLATFORM.format("#define TILE 64\n#define WARPS 64", "#define TILE 32\n#define WARPS 16")
    assert Project(tmp_path, {"a.h": header, "a.cu": '#include "a.h"\n'})["a.h"] == header


@pytest.mark.parametrize(
    ("width", "shared_code", "is_reported"),
    [("", "warpSize", True), (", 32", "warpSize", False), ("", "1", False)],
)
def test_amds_own_shuffle_is_reported_once_the_width_is_32(tmp_path, width, shared_code, is_reported):
    files = {"a.h": SHUFFLE.format(width), "a.cu": f'#include "a.h"\nint n = {shared_code};\n'}
    assert Project(tmp_path, files).errors == [("wavefront-code", "a.h", 2)] * is_reported


@pytest.mark.parametrize(
    "header",
    [
        "#if defined(__GFX9__)\n#define LANES 64\n#else\n#define LANES 32\n#endif\n",
        "#ifdef __HIPCC__\n#define WARP_SIZE 64\n#endif\n#ifndef WARP_SIZE\n#define WARP_SIZE 32\n#endif\n",
    ],
)
def test_other_ways_to_choose(tmp_path, header):
    assert Project(tmp_path, {"a.h": header, "a.cu": '#include "a.h"\n'})["a.h"] == header.replace("64", "32")
