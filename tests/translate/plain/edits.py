"""Does to a plain translation what its findings say. Code in a finding's help is taken from there."""

import re

MARKED_CALL = re.compile(r"/\* (PLN\d+)[^*]*\*/\s*CHECK\((miopen\w+)\((.*?)\)\);", re.S)
_COMMA = re.compile(r",(?![^()]*\))")

# These two findings say in words what to do with the data.
_SWAP_GATES = """
float before[weights], after[weights];
const int gateSizes[] = {kInputs * kHidden, kHidden * kHidden, kHidden, kHidden};
download(before, w, weights);
for (int part = 0, start = 0; part < 4; start += 4 * gateSizes[part++]) {
    for (int gate = 0, size = gateSizes[part]; gate < 4; ++gate) {
        memcpy(after + start + gate * size, before + start + (gate < 2 ? gate : 5 - gate) * size, 4 * size);
    }
}
w = upload(after, weights);
"""
_TAKE_LOGARITHMS = """
for (int i = 0; i < 24; ++i) host[i] = __builtin_logf(host[i]);
const float* const given = probabilities;
probabilities = upload(host, 24);
"""
_FILL_ZERO_GRADIENTS = """
float computed[24];
download(computed, gradients, 24);
download(host, given, 24);
for (int i = 0; i < 24; ++i) computed[i] = computed[i] == 0 ? host[i] : computed[i];
gradients = upload(computed, 24);
"""


def _scale(arguments, code):
    _, _, _, output, blend = code
    arguments[arguments.index(output)] = "scratch"
    arguments[arguments.index("&one", 2)] = "&zero"
    return "void* scratch = reserve(4096);", blend


def _find(arguments, code):
    search, algorithm, workspace = code
    arguments[7], arguments[-2:] = algorithm, [workspace]
    return search, ""


def _save(arguments, code):
    forward, arguments[-1] = code
    return forward, ""


_EDITS = {
    "PLN003": _scale,
    "PLN004": _find,
    "PLN005": _save,
    "PLN007": lambda arguments, code: (_SWAP_GATES, ""),
    "PLN008": lambda arguments, code: (_TAKE_LOGARITHMS, _FILL_ZERO_GRADIENTS),
    "PLN012": lambda arguments, code: (code[0], ""),
}


def edited(translation, errors):
    """`errors` are in the order of the marked calls."""
    pending = list(errors)

    def edit(call):
        arguments = [argument.strip() for argument in _COMMA.split(call[3])]
        before, after = _EDITS[call[1]](arguments, re.findall(r"`([^`]*)`", pending.pop(0).help))
        return f"{{ {before} CHECK({call[2]}({', '.join(arguments)})); {after} }}"

    result = MARKED_CALL.sub(edit, translation)
    assert not pending
    return result
