import pytest

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._project.bridge import BRIDGE_FOLDER, bridge_files
from tests.support.programs import NEWEST_CUDNN


@pytest.fixture(scope="session")
def written_bridge(tmp_path_factory):
    """The bridge's folder, as `translate` writes it."""
    folder = tmp_path_factory.mktemp("bridge") / BRIDGE_FOLDER
    for path, content in bridge_files(CudnnVersion.parse(NEWEST_CUDNN)).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
