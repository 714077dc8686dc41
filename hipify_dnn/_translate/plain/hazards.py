"""Reports where MIOpen may compute something else, with the edit in the call's own words."""

import re
from collections.abc import Iterator

from hipify_dnn._tables.plain_codes import NO_TWIN, PRECISION, SCALING, TENSOR_FORM
from hipify_dnn._tables.plain_model import Hazard
from hipify_dnn._tables.plain_tables import TENSOR_ENUMS
from hipify_dnn._translate.changes import Changes, Count
from hipify_dnn._translate.plain.claims import is_certain, is_shown
from hipify_dnn._translate.plain.descriptors import NCHW, NHWC, STRIDED, has_attribute
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.spelling import spell_code
from hipify_dnn._translate.plain.values import Value
from hipify_dnn._translate.unit import Unit, Use

_HALF = "CUDNN_DATA_HALF"
_USUAL_TENSOR = {"dataType": ("CUDNN_DATA_FLOAT", _HALF), "format": (NCHW,), "nbDims": ("4",)}
"""What every MIOpen call reads rightly."""
_REMEDIES = {
    "dataType": "Convert the data to float, or keep the calls that use it on the bridge.",
    "format": "Copy it to a dense NCHW tensor with miopenTransformTensor, and the result back.",
    "nbDims": "Describe the same memory with four dimensions, by joining some or adding some of length 1.",
}
_HALF_MAY_REACH_THEM = Hazard(
    PRECISION,
    "Some MIOpen calls compute in half and lose digits or range, and this half tensor may reach them.",
    "Use float for softmax, sigmoid, ELU and scaled sums, or keep those calls on the bridge.",
)
_USE_THE_BRIDGE = (
    "Write it with MIOpen's calls or a kernel of your own, or translate this file without --plain."
)

_QUOTED = re.compile(r"`[^`]*`")
_WORD = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
_SIMPLE = re.compile(r"&?[\w.]+(?:->\w+|\[\w+\]|\(\)|\.\w+)*")


def call_hazards(known: Knowledge, site: Site) -> Changes:
    hazards = (
        *_scalings(known, site),
        *_escaping(known, site),
        *_misread(known, site),
        *_listed(known, site),
    )
    for hazard in hazards:
        message, help = (_with_arguments(known.unit, site, text) for text in (hazard.reason, hazard.instead))
        yield known.unit.finding(site.token, hazard.kind, message, help, hazard.severity)


def constant_hazards(known: Knowledge, use: Use) -> Changes:
    """A value that MIOpen cannot take is reported where it enters the program."""
    (token, entry), hazards = use, list(use.entry.plain_details.hazards)
    attribute = TENSOR_ENUMS.get(entry.enum)
    if attribute and entry.name not in _USUAL_TENSOR[attribute] and not _is_judged_with_call(known, use):
        message = f"Some MIOpen calls misread tensors that are {entry.name}, and this may reach them."
        hazards.append(Hazard(TENSOR_FORM, message, _REMEDIES[attribute]))
    elif entry.name == _HALF and not _is_judged_with_call(known, use):
        hazards.append(_HALF_MAY_REACH_THEM)
    yield from (known.unit.finding(token, it.kind, it.reason, it.instead, it.severity) for it in hazards)


def _is_judged_with_call(known: Knowledge, use: Use) -> bool:
    site = known.site_at(known.variables.callee(use.token) or -1)
    return site is not None and use.entry.name in known.values.of(
        site.argument(site.param_at(use.token) or "")
    )


def no_equivalent(unit: Unit, use: Use, site: Site | None = None) -> Changes:
    token, entry = use
    # Where the tables speak of the bridge, they do not say what MIOpen lacks.
    reason = entry.refused or ("" if "bridge" in entry.differs else entry.differs)
    instead = entry.plain_details.instead or entry.instead or _USE_THE_BRIDGE
    message = f"{entry.name} has no plain MIOpen form. {reason}".strip()
    yield unit.finding(token, NO_TWIN, message, _with_arguments(unit, site, instead) if site else instead)
    yield Count(entry.name, "unsupported")


def _with_arguments(unit: Unit, site: Site, text: str) -> str:
    """Between backquotes, a parameter's name stands for its argument."""

    def argument(word: re.Match[str]) -> str:
        code = spell_code(unit, site.argument(word[0])) or word[0]
        follows_cast = word.string[: word.start()].endswith(")")
        return f"({code})" if follows_cast and not _SIMPLE.fullmatch(code) else code

    return _QUOTED.sub(lambda quoted: _WORD.sub(argument, quoted[0]), text)


def _listed(known: Knowledge, site: Site) -> Iterator[Hazard]:
    for hazard in site.details.hazards:
        applies = not hazard.only_if or is_shown(known, site, hazard.only_if)
        if applies and not is_certain(known, site, hazard.unless):
            yield hazard


def _scalings(known: Knowledge, site: Site) -> Iterator[Hazard]:
    for it in site.details.unscaled:
        faults = [
            f"{name} {_doubt(known, site, name, value)} {value}"
            for name, value in ((it.alpha, 1), (it.beta, 0))
            if not is_certain(known, site, (f"*{name} == {value}",))
        ]
        if faults:
            scratch = f"{it.descriptor}, scratch"
            blend = f"{it.alpha}, {scratch}, &zero, {scratch}, {it.beta}, {it.descriptor}, {it.output}"
            yield Hazard(
                SCALING,
                f"MIOpen takes only an alpha of 1 and a beta of 0 here, and {' and '.join(faults)}.",
                "If those are the values, pass local constants. "
                f"Else pass `&one` and `&zero`, write to `scratch` in place of `{it.output}`, and then call "
                f"`miopenOpTensor(handle, miopenTensorOpAdd, {blend});`.",
            )


def _doubt(known: Knowledge, site: Site, param: str, value: int) -> str:
    return "is not" if is_certain(known, site, (f"*{param} != {value}",)) else "may not be"


def _escaping(known: Knowledge, site: Site) -> Iterator[Hazard]:
    """An unusual tensor is reported where it is set, unless each call that gets it can be judged."""
    if not site.call or not site.details.dims:
        return
    message = "This tensor {}, which some MIOpen calls misread, and it may reach them."
    hazards = [
        Hazard(TENSOR_FORM, message.format(odd), _REMEDIES[attribute])
        for attribute, usual in _USUAL_TENSOR.items()
        if (odd := _odd_ones(known, site, attribute, usual))
    ]
    if _HALF in known.descriptors.given_by(site, "dataType"):
        hazards.append(_HALF_MAY_REACH_THEM)
    if hazards and not known.descriptors.is_followed(site.argument(site.details.sets)):
        yield from hazards


def _misread(known: Knowledge, site: Site) -> Iterator[Hazard]:
    tensors = site.params_of_type("TensorDescriptor_t", "FilterDescriptor_t") if site.details.takes else []
    for attribute, taken in site.details.takes.items():
        faults = (
            f"`{name}` {odd}, which MIOpen misreads or refuses in this call."
            for name in tensors
            for setter in filter(None, known.descriptors.setters(site, name, attribute))
            if (odd := _odd_ones(known, setter, attribute, taken))
        )
        fault = next(faults, None)
        if fault is None and attribute == "format" and NHWC in taken:
            formats = frozenset().union(*(known.descriptors.attribute(site, it, attribute) for it in tensors))
            if NHWC in formats and len(formats) > 1:
                fault = (
                    "Some of these tensors are NHWC and others may not be; MIOpen needs one layout for all."
                )
        if fault:
            yield Hazard(TENSOR_FORM, fault, _REMEDIES[attribute])


def _odd_ones(known: Knowledge, setter: Site, attribute: str, usual: tuple[str, ...]) -> str:
    """What is unusual about the tensor, as a predicate.

    A type or a format that is not known counts as usual: the others are reported where they are named.
    """
    is_given = setter.details.dims and has_attribute(setter, attribute)
    values = [*known.descriptors.given_by(setter, attribute)] if is_given else []
    if attribute != "nbDims":
        values = [value for value in values if isinstance(value, str)]
    odd = (value for value in values if str(value) not in usual)
    return " or ".join(sorted(_describe(value, attribute) for value in odd))


def _describe(value: Value, attribute: str) -> str:
    if attribute == "nbDims":
        return "may not have rank 4" if value is None else f"has rank {value}"
    if value == STRIDED:
        return "has strides that are not shown to be dense"
    return f"is {value}"
