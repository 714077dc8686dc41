import pytest

from tests.support.type_checking import function


def test_statuses_as_numbers(checked):
    faults = [
        "if (s == 3) return;",
        "if (2000 <= (int)cudnnDestroy(0)) return;",
        "const char* text = names[s];",
        "s = static_cast<cudnnStatus_t>(9);",
        "switch (s) { case 0: case 4: return; }",
        "Status own = s; if (own != 1) return;",
    ]
    harmless = "if (s != 0 || s == CUDNN_STATUS_BAD_PARAM || sizeof s == 4) s = (cudnnStatus_t)0; int n = s;"
    before = "extern const char* names[]; typedef cudnnStatus_t Status;"
    findings = checked({"a.cpp": function("\n".join([*faults, harmless]), before)})
    assert findings == [("a.cpp", 4 + n, "error", "DNN008", "cudnnStatus_t") for n in range(len(faults))]


@pytest.mark.parametrize("plain", [False, True])
def test_cudnns_enums_are_renumbered_only_without_the_bridge(checked, plain):
    source = function(
        "int sizes[9]; sizes[typeOf(d)] = 4;", "template <class T = cudnnDataType_t> T typeOf(void*);"
    )
    assert [finding[3] for finding in checked({"a.cpp": source}, plain=plain)] == ["DNN008"] * plain


@pytest.mark.parametrize("only", [None, "cudnn"])
def test_the_enums_of_other_libraries_count_if_they_are_translated(checked, only):
    files = {
        "side.h": "#include <cublas_v2.h>\nauto side() -> cublasSideMode_t;\n",
        "a.cpp": '#include "side.h"\nbool is_right = side() == 1;\n',
    }
    assert checked(files, only=only) == [("a.cpp", 2, "error", "DNN008", "cublasSideMode_t")] * (not only)


def test_the_arguments_of_a_launch_are_checked(checked):
    source = function("auto copy = s; k<<<1, 1>>>(copy == 3);", "__global__ void k(bool) {}")
    assert checked({"a.cu": source}, "/nowhere/nvcc a.cu") == [
        ("a.cu", 4, "error", "DNN008", "cudnnStatus_t")
    ]


def test_a_use_that_both_passes_find_is_reported_once(checked):
    source = "#include <cublas_v2.h>\nbool isRight(cublasSideMode_t side) { return side == 1; }\n"
    assert checked({"a.cpp": source}) == [("a.cpp", 2, "error", "CUDA007", "cublasSideMode_t")]
