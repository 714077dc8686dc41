from tests.translate.rules.helpers import output

STAND_IN = """#if CUDNN_MAJOR >= 8
typedef enum { CUDNN_CONVOLUTION_FWD_NO_WORKSPACE } cudnnConvolutionFwdPreference_t;
int cudnnGetConvolutionForwardAlgorithm(cudnnConvolutionFwdPreference_t p) { return 0; }
#endif
int a = cudnnGetConvolutionForwardAlgorithm(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE);
"""


def test_stand_in_for_a_removed_call_stays_the_users():
    assert output(STAND_IN) == STAND_IN.replace("CUDNN_MAJOR", "HIPIFY_DNN_MAJOR")


def test_stand_in_in_a_dead_branch_gives_way_to_the_bridge():
    assert "cudnn" not in output(STAND_IN, cudnn_version="7.6")


def test_overload_of_a_removed_call_has_one_name_in_header_and_source():
    head = "cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(MyHandle handle)"
    assert head.replace("cudnnStatus_t", "") not in output(head + " { return {}; }")
    assert output(head + " { return {}; }").startswith(output(head + ";").removesuffix(";"))


def test_a_prototype_of_a_removed_call_stays_the_users():
    source = STAND_IN.replace(" { return 0; }", ";")
    assert output(source) == source.replace("CUDNN_MAJOR", "HIPIFY_DNN_MAJOR")
