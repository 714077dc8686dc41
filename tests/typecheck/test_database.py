import json

import pytest

from hipify_dnn import HipifyError
from hipify_dnn._typecheck.database import clang_arguments, read_database


def arguments(folder, command, file="a.cu"):
    (folder / "db.json").write_text(json.dumps([{"directory": ".", "file": file, "command": command}]))
    [entry] = read_database(folder / "db.json")
    return " ".join(clang_arguments(entry)).replace(f"{folder}/", "./")


@pytest.mark.parametrize(
    ("command", "file", "expected"),
    [
        (
            "nvcc -Ia,b -isystem=c --define-macro X=1,Y -U Z",
            "a.cu",
            "cuda -I ./a -I ./b -isystem ./c -D X=1 -D Y -U Z",
        ),
        ("ccache nvcc -x cu --std c++17 -Xcompiler=-fPIC,-DA", "a.cpp", "cuda -D A -std=c++17"),
        ("nvcc -gencode arch=compute_80,code=sm_80 -o a.o -MF a.d", "a.cu", "cuda"),
        ("gcc -DPAIR=1,2 -std=c99 -I /usr/x", "a.c", "c -D PAIR=1,2 -I /usr/x -std=c99"),
        ("g++ -std=c99", "a.c", "c++"),
        ("clang -Xclang -load -Xclang plugin.so -fplugin=plugin.so", "a.c", "c"),
    ],
)
def test_only_the_flags_that_decide_a_parse_are_kept(tmp_path, command, file, expected):
    assert arguments(tmp_path, command, file) == f"-x {expected}"


def test_response_files_nest(tmp_path):
    (tmp_path / "outer").write_text("-DA @inner -DC")
    (tmp_path / "inner").write_text('-I"with space"')
    assert arguments(tmp_path, "nvcc --options-file outer") == "-x cuda -D A -I ./with space -D C"


@pytest.mark.parametrize(("name", "cause"), [("loop", "without end"), ("gone", "gone: the response file")])
def test_bad_response_files(tmp_path, name, cause):
    (tmp_path / "loop").write_text("@loop")
    with pytest.raises(HipifyError, match=cause):
        arguments(tmp_path, f"nvcc @{name}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[", "not valid JSON"),
        ("{}", "expected a list"),
        ('[{"file": "a"}]', "entry 1: expected `directory`"),
        ('[{"file": "a", "directory": ".", "arguments": [1]}]', "entry 1: expected `command`"),
        ('[{"file": "a", "directory": ".", "command": "cc \'"}]', "entry 1: No closing quotation"),
    ],
)
def test_a_bad_database_names_file_and_cause(tmp_path, text, cause):
    (tmp_path / "db.json").write_text(text)
    with pytest.raises(HipifyError, match=f"db.json: {cause}"):
        read_database(tmp_path / "db.json")
