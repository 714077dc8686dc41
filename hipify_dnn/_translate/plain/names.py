"""Gives each use its plain form, or says why it has none."""

from hipify_dnn._core.edits import Replacement, pop_before
from hipify_dnn._syntax.branches import CONDITIONALS
from hipify_dnn._syntax.calls import is_qualified
from hipify_dnn._tables import CUDNN
from hipify_dnn._tables.plain_codes import BY_NAME, NO_TWIN, RESULT_DIFFERS, TENSOR_FORM, UNREWRITABLE_USE
from hipify_dnn._translate.plain.constants import is_tested, replace_constant
from hipify_dnn._translate.plain.expressions import write_expression
from hipify_dnn._translate.plain.forms import choose_form, is_function
from hipify_dnn._translate.plain.hazards import TENSOR_REMEDIES, USUAL_TENSOR, fill_in, report_hazards
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site, is_own
from hipify_dnn._translate.plain.tables import TENSOR_ENUMS
from hipify_dnn._translate.rules.names import is_tested_for_definition, rename, translate_use
from hipify_dnn._translate.templates import read_arguments
from hipify_dnn._translate.unit import Scan, Use

_USE_THE_BRIDGE = (
    "Write it with MIOpen's calls or a kernel of your own, or translate this file without --plain."
)


def translate_plainly(known: Knowledge, use: Use, made: list[Replacement]) -> str | None:
    """As `translate_use`, which still serves all but cuDNN's names."""
    scan, entry = known.scan, use.entry
    if entry.category == "constant" and entry.value != "" and _would_join_next_token(scan, use):
        return None
    if entry.converts:
        _report_unconverted(known, use)
    if entry.library != CUDNN or entry.unsupported:
        return translate_use(scan, use, made)
    if entry.category == "function":
        return _translate_function(known, use, made)
    if entry.category == "constant":
        return _translate_constant(known, use, made)
    if entry.target is None:
        return _report_no_twin(known, use)
    made.append(rename(scan, use, entry.target))
    return "rename"


def _would_join_next_token(scan: Scan, use: Use) -> bool:
    """No valid code has these after a constant, and after its number they would mean something else."""
    return scan.tokens.text(scan.tokens.after(use.token)) == b"::" or scan.data.startswith(b"'", use.end)


def _report_no_twin(known: Knowledge, use: Use, arguments: dict[str, str] | None = None) -> str:
    entry = use.entry
    # Where the tables speak of the bridge, they do not say what MIOpen lacks.
    reason = entry.refused or ("" if "bridge" in entry.differs else entry.differs)
    instead = entry.plain_details.get("instead") or entry.instead or _USE_THE_BRIDGE
    message = f"{entry.name} has no plain MIOpen form. {reason}".strip()
    known.scan.report(use.token, NO_TWIN, message, fill_in(instead, arguments or {}))
    return "unsupported"


def _translate_function(known: Knowledge, use: Use, made: list[Replacement]) -> str:
    scan, site = known.scan, known.sites[use.token]
    if site.call is None:
        return _translate_reference(known, use, site, made)
    end = scan.tokens.end(site.call.delimiters[-1])
    inner = pop_before(made, end)
    arguments, closing = read_arguments(scan.tokens, site.call, inner)
    pairs = zip(use.entry.param_names, arguments, strict=True)
    texts = {name: argument.code.decode("utf-8", "replace") for name, argument in pairs}
    form = choose_form(known, site)
    if form:
        report_hazards(known, site, texts)
    if form is None or form.is_rename:
        made.extend(reversed(inner))
        if form is None:
            return _report_no_twin(known, use, texts)
        made.append(rename(scan, use, form.call))
        return "rename"
    opening = scan.data[use.end : scan.tokens.end(site.call.delimiters[0])]
    made.append((use.start, end, write_expression(known, site, form, arguments, (opening, closing))))
    return "rewrite"


def _translate_reference(known: Knowledge, use: Use, site: Site, made: list[Replacement]) -> str:
    """A use whose arguments are out of sight can only be renamed."""
    scan, entry = known.scan, use.entry
    if entry.target is None:
        return _report_no_twin(known, use)
    is_same_call = is_function(entry.target) and not {"before", "after", "forms"} & entry.plain_details.keys()
    is_overload = is_own(scan, use) and entry.plain_details
    if is_same_call and not is_overload and not is_qualified(scan.tokens, use.token):
        report_hazards(known, site, {})
        made.append(rename(scan, use, entry.target))
        return "rename"
    if is_own(scan, use):
        message = (
            f"{entry.name} is the project's own here, so it cannot become {entry.target.partition('(')[0]}."
        )
        help = "Give the project's function another name, or call cuDNN's directly."
    else:
        message = f"The arguments of {entry.name} are out of sight here, so it cannot be rewritten."
        help = f"Write it as {entry.target}, for the arguments ({', '.join(entry.param_names)})."
    scan.report(use.token, UNREWRITABLE_USE, message, help.replace("$", ""))
    return "unsupported"


def _translate_constant(known: Knowledge, use: Use, made: list[Replacement]) -> str | None:
    scan, entry = known.scan, use.entry
    directive = scan.directive_at(use.start)
    if directive and not entry.target:
        is_named = directive.name in (b"define", b"undef") and scan.tokens.before(use.token) < directive.first
        # In a condition, a name that is no macro means 0 before and after.
        if is_named or (directive.name in CONDITIONALS and not entry.defined):
            return None
    if entry.defined and is_tested_for_definition(scan, use.token):
        return translate_use(scan, use, made)
    replacement = (use.start, use.end, b"") if entry.value == "" else replace_constant(known, use)
    if replacement is None:
        return _report_no_twin(known, use)
    made.append(replacement)
    if not is_tested(scan, use.token):
        _report_value(known, use)
    return "rename"


def _report_value(known: Knowledge, use: Use) -> None:
    """A value that MIOpen cannot take is reported where it enters the program."""
    scan, entry = known.scan, use.entry
    for hazard in entry.plain_details.get("hazards", ()):
        scan.report(use.token, BY_NAME[hazard["finding"]], hazard["reason"], hazard["instead"])
    attribute = TENSOR_ENUMS.get(entry.enum)
    # An argument of a cuDNN call is judged with that call.
    if (
        attribute
        and entry.name not in USUAL_TENSOR[attribute]
        and not known.descriptors.site_round(use.token)
    ):
        message = f"Some MIOpen calls misread tensors that are {entry.name}, and this may reach them."
        scan.report(use.token, TENSOR_FORM, message, TENSOR_REMEDIES[attribute])


def _report_unconverted(known: Knowledge, use: Use) -> None:
    """Without the bridge's header, only a constant is converted to the type that the twin takes."""
    call = known.scan.calls.split(use.token)
    arguments = dict(zip(use.entry.param_names, call.arguments if call else (), strict=False))
    for param, twins in use.entry.converts.items():
        code = arguments.get(param, [])
        variable = known.variables.at(code[0]) if len(code) == 1 else None
        is_converted = known.scan.value_of(code) in known.scan.vocabulary.tables
        if not is_converted and not (variable and any(b"ComputeType" in word for word in variable.type)):
            old, new = next(iter(twins.items()))
            message = f"HIP does not take a data type for {param}, as {use.entry.name} does."
            known.scan.report(use.token, RESULT_DIFFERS, message, f"Pass {new} for {old}, and so on.")
