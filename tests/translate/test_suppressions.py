import pytest

from tests.translate.rules.helpers import findings, output

UNSUPPORTED_CALL = "cudnnFusedOpsExecute(h, p, v);"


@pytest.mark.parametrize(
    "source",
    [
        f"{UNSUPPORTED_CALL} // hipify-dnn: ignore[DNN001] the reason",
        f"{UNSUPPORTED_CALL} /* hipify-dnn: ignore[unsupported-cudnn] */",
        f"// hipify-dnn: ignore[DNN001]\n{UNSUPPORTED_CALL}",
        f"{UNSUPPORTED_CALL} cudnnNewCall(); // hipify-dnn: ignore[DNN001, DNN003]",
    ],
)
def test_comment_silences_its_code(source):
    assert findings(source) == []


def test_comment_silences_only_its_code_and_its_line():
    source = f"{UNSUPPORTED_CALL} cudnnNewCall(); // hipify-dnn: ignore[DNN003]\ncudnnNewCall();"
    assert [(found[0], found[2]) for found in findings(source)] == [(1, "DNN001"), (2, "DNN003")]


def test_string_is_no_comment():
    assert len(findings(f'{UNSUPPORTED_CALL} puts("// hipify-dnn: ignore[DNN001]");')) == 1


def test_region_is_neither_translated_nor_reported():
    region = (
        f"// hipify-dnn: off\n#include <cudnn.h>\ncudnnHandle_t a; {UNSUPPORTED_CALL}\n// hipify-dnn: on\n"
    )
    assert output(f"{region}cudnnHandle_t b;") == f"{region}miopenHandle_t b;"
    assert findings(region) == []


def test_file_that_is_switched_off_gets_no_include():
    source = "// Licence\n// hipify-dnn: off\n__global__ void k(cudnnHandle_t) {}\n"
    assert output(source, "a.cu") == source


@pytest.mark.parametrize(
    "source",
    [
        "int a; // hipify-dnn: ignore[DNN001]",
        "// hipify-dnn: off\nint a; // cudnnCreate\n// hipify-dnn: on",
        "// hipify-dnn: on",
        "// hipify-dnn: ignroe[DNN001]",
    ],
)
def test_comment_without_effect_is_reported(source):
    assert [found[:3] for found in findings(source)] == [(1, "warning", "SUP001")]
