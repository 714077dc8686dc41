from tests.translate.rules.helpers import output


def test_a_local_variable_does_not_hide_its_type():
    source = "void f() { cudaError_t cudaError = g(); cudaError_t b = cudaError; }\ncudaError h();"
    expected = "void f() { hipError_t cudaError = g(); hipError_t b = cudaError; }\nhipError_t h();"
    assert output(source).endswith(expected)


def test_a_member_is_renamed_like_its_uses_in_other_files():
    assert output("struct A { cudaError_t cudaError; };").endswith("struct A { hipError_t hipError_t; };")
