"""The findings of `--plain`. A hazard in the tables names one of them."""

from hipify_dnn._core.findings import FindingKind

NO_TWIN = FindingKind(
    "PLN001",
    "no-twin",
    "error",
    "MIOpen has no equivalent of this name, so only the bridge ports it. It is left as it is, and the "
    "translation does not compile until it is replaced.",
)
UNREWRITABLE_USE = FindingKind(
    "PLN002",
    "unrewritable-use",
    "error",
    "MIOpen's function takes other arguments or needs checking, and the arguments cannot be read: the name "
    "is not called, is the project's own, or a directive or a macro hides them. It is left as it is.",
)
SCALING = FindingKind(
    "PLN003",
    "scaling",
    "error",
    "Most MIOpen calls refuse or ignore any alpha but 1 and any beta but 0, and the source does not show "
    "that these are the values.",
)
MISSING_FIND = FindingKind(
    "PLN004",
    "missing-find",
    "error",
    "A MIOpen convolution fails unless its algorithm came from a Find with the same handle and shapes, and "
    "the source does not show that it did.",
)
SAVED_STATE = FindingKind(
    "PLN005",
    "saved-state",
    "error",
    "MIOpen needs memory that cuDNN does not, such as the workspace that carries max pooling's indices or "
    "LRN's divisors from the forward call to the backward one.",
)
TENSOR_FORM = FindingKind(
    "PLN006",
    "tensor-form",
    "error",
    "Most MIOpen calls take only dense NCHW tensors of float or half, and misread many others without a "
    "word. It is reported at a call that gets such a tensor, or where the tensor is described if the "
    "calls that get it cannot be told.",
)
RNN_WEIGHTS = FindingKind(
    "PLN007",
    "rnn-weights",
    "error",
    "MIOpen keeps the gates of an LSTM or a GRU, and the directions of a bidirectional network, in another "
    "order. Weights in cuDNN's order give wrong numbers.",
)
CTC_INPUT = FindingKind(
    "PLN008",
    "ctc-input",
    "error",
    "MIOpen's CTC loss takes log probabilities where cuDNN takes probabilities, always writes gradients, and "
    "cannot take empty or impossible labels.",
)
ENUM_NUMBER = FindingKind(
    "PLN009",
    "enum-number",
    "error",
    "An enum meets an integer, and MIOpen's has other numbers: 0 is float in cuDNN and half in MIOpen. A "
    "test for one kind of failure counts too, since MIOpen gives other statuses for the same cause.",
)
MERGED_TWINS = FindingKind(
    "PLN010",
    "merged-twins",
    "error",
    "Two names become one, and the code tells them apart: in `case` labels, a comparison, overloads or "
    "specializations.",
)
NAN = FindingKind(
    "PLN011",
    "nan",
    "error",
    "MIOpen treats NaN or infinity otherwise than cuDNN does here. Finite data gives the same results.",
)
REPEATED_MASK = FindingKind(
    "PLN012",
    "repeated-mask",
    "error",
    "MIOpen's dropout draws other masks than cuDNN's, and the same one on every call until its descriptor is "
    "set with another seed.",
)
LOST_SETTING = FindingKind(
    "PLN013",
    "lost-setting",
    "error",
    "MIOpen has no place for a setting or a field, or resets it, and the code may depend on it.",
)
RESULT_DIFFERS = FindingKind(
    "PLN014",
    "result-differs",
    "error",
    "MIOpen or HIP computes something else for these arguments, for the reason that the finding gives. It "
    "is a warning where only a later MIOpen release is concerned.",
)
PRECISION = FindingKind(
    "PLN015",
    "precision",
    "error",
    "MIOpen loses far more digits than cuDNN on some data: on half tensors, which it also computes in half, "
    "and in the variance of a channel whose mean is large.",
)

BY_NAME = {rule.name: rule for rule in list(globals().values()) if isinstance(rule, FindingKind)}
