from tests.translate.rules.helpers import findings


def test_the_switch_for_gpus_needs_the_one_for_hip():
    assert findings("#define EIGEN_USE_GPU") == [(1, "error", "CUDA001", "EIGEN_USE_GPU")]
    assert findings("#define EIGEN_USE_GPU\n#define EIGEN_USE_HIP") == []
    assert findings("#ifdef EIGEN_USE_GPU\n#endif") == []
