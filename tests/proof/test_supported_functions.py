from hipify_dnn._tables import CUDNN, load_tables
from tests.support import nvidia
from tests.support.programs import all_programs


def test_every_supported_function_is_called_by_a_program():
    supported = {
        entry.name
        for entry in load_tables().values()
        if entry.library == CUDNN and entry.category == "function" and entry.kind != "unsupported"
    }
    called = {
        function
        for program in all_programs()
        if not program.is_slow
        for version in program.cudnn_versions()
        for function in nvidia.called_cudnn_functions(program.path, version)
    }
    assert "cudnnCreate" in supported
    assert sorted(supported - called) == []
