"""Names of cuDNN's API that a file defines itself: overloads, wrappers, and stand-ins for removed calls."""

from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.calls import follows_type
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.unit import Scan, Use


def find_own_names(scan: Scan) -> None:
    """A stand-in for what the chosen version lacks stays the user's, since the bridge has every version's.

    Any other is translated like cuDNN's own, so that it still overloads it or wraps it.
    """
    major = scan.vocabulary.version.major
    defined = [
        use
        for use in scan.special_uses
        if (use.entry.kind == "rewrite" or major not in use.entry.versions)
        and use.entry.library == CUDNN
        and _defines(scan, use)
    ]
    if not defined:
        return
    liveness = Liveness(scan.vocabulary.macros)
    stand_ins: set[str] = set()
    for use in defined:
        entry = use.entry
        is_absent = major not in entry.versions
        if is_absent and not liveness.is_dead(scan.branches.at(use.start)) and not _overloads(scan, use):
            stand_ins.update((entry.name, *entry.members))
        scan.declared.add(entry.name)
    if stand_ins:
        scan.claimed.update(use.token for use in scan.uses if use.entry.name in stand_ins)


def _overloads(scan: Scan, use: Use) -> bool:
    """Whether the first parameter has a type of the user's. Other files may declare and call it."""
    call = scan.calls.split(use.token) if use.entry.category == "function" else None
    if not (call and call.arguments):
        return False
    words = {scan.tokens.text(token).decode("latin-1") for token in call.arguments[0]}
    return not any(word in ("void", "...") or word in scan.vocabulary.tables for word in words)


def _defines(scan: Scan, use: Use) -> bool:
    tokens = scan.tokens
    previous, following = tokens.text(tokens.before(use.token)), tokens.text(tokens.after(use.token))
    if use.entry.category == "type":
        return (previous, following) in ((b"}", b";"), (b"enum", b"{"), (b"int", b";"), (b"using", b"="))
    if use.entry.category != "function" or not follows_type(tokens, use.token):
        return False
    delimiters = scan.calls.delimiters(use.token)
    return delimiters is not None and tokens.text(tokens.after(delimiters[-1])) in (
        b"{",
        b"const",
        b"noexcept",
    )
