import pytest

from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('dlopen("libcudnn.so.8", RTLD_NOW);', 1),
        ('const char* name = "cudnn64_8.dll";', 1),
        ('dlsym(library, "cudnnCreate");', 1),
        ("#define LOAD(f) dlsym(library, #f)\nLOAD(cudnnCreate);", 1),
        ('puts("please install libcudnn.so");', 0),
        ('dlsym(library, "cos"); cudnnCreate(&h);', 0),
        ('// dlopen("libcudnn.so")', 0),
    ],
)
def test_loading_at_run_time(source, count):
    assert [found[1:3] for found in findings(source)] == [("error", "DNN005")] * count


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('dlopen("libcublas.so.13", RTLD_NOW);', 1),
        ('const char* names[] = {"/usr/lib/libcuda.so.1", "nvcuda.dll", "libcurl.so"};', 2),
        ('dlsym(library, "cuInit");', 1),
        ('dlopen("./cuda_plugin.so", RTLD_NOW);', 0),
    ],
)
def test_other_libraries_of_nvidias(source, count):
    assert [found[1:3] for found in findings(source)] == [("error", "DNN005")] * count
    assert findings(source, only="cudnn") == []
