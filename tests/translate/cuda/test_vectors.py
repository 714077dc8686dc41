import pytest

from tests.translate.cuda.helpers import Project

INCLUDE = "#include <hipify_dnn_vectors.h>\n"


@pytest.mark.parametrize(
    ("other_file", "has_plain_vectors"),
    [
        ("#include <cublas_v2.h>\nint texture;", True),
        ("#include <cuda_runtime.h>\ncuComplex z;", False),
        ("#include <cufft.h>", False),
        ("__device__ float f() { return tex2D<float4>(t, 0, 0).x; }", False),
        ("struct float4 { float v[4]; };", False),
        ("#include <cuda_runtime.h>\ncl::float4 v;", False),
    ],
)
def test_a_project_keeps_hips_vectors_if_another_library_has_a_say(tmp_path, other_file, has_plain_vectors):
    project = Project(tmp_path, {"a.cu": "float4 v;\n", "b.cpp": other_file})
    assert project.decided("HIPIFY_DNN_PLAIN_VECTORS") == has_plain_vectors


def test_the_header_goes_wherever_the_types_are_cudas(tmp_path):
    files = {
        "gpu.h": "#include <cuda_runtime.h>\n",
        "a.cpp": '#include "gpu.h"\nfloat2 v;\n',
        "b.cpp": "int int2;\n",
    }
    project = Project(tmp_path, files)
    assert (project["a.cpp"], project["b.cpp"]) == (INCLUDE + files["a.cpp"], files["b.cpp"])
    assert project.decided("HIPIFY_DNN_PLAIN_VECTORS") == 1
