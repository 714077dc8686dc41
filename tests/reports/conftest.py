import pytest

from tests.cli.conftest import cli, write  # noqa: F401

HOSTILE_NAME = "a,b:c%0A <img src=x onerror=alert(1)> \"é'\n::error::x.cpp"


@pytest.fixture
def project(write):  # noqa: F811
    """An error, a warning and a note, in a file whose name needs every kind of escaping."""
    write(
        f"src/{HOSTILE_NAME}",
        "/* é </pre><script>document.title='run'</script> */ cudnnMakeFusedOpsPlan(d);\n"
        "auto type = CUDNN_DATA_INT8x4; cudnnCreate(&h); // </span><b id=injected>\n"
        "#if CUDNN_MAJOR < 7\ncudnnFusedOpsExecute(h, a, b);\n#endif\n",
    )
    return f"src/{HOSTILE_NAME}"
