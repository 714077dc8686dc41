"""Sources for the tests of the AST pass."""

SET_TENSOR = "cudnnSetTensor4dDescriptor(d, {}, {}, 1, 2, 3, 4);"


def function(body, before=""):
    """The body starts on line 4 if `before` is one line."""
    return (
        f"#include <cudnn.h>\n{before}\nvoid f(cudnnTensorDescriptor_t d, cudnnStatus_t s) {{\n{body}\n}}\n"
    )
