"""The structs behind handles that are a `void*` on ROCm. Headers name them so as not to include CUDA's."""

from hipify_dnn._translate.unit import Scan


def translate_opaque_handles(scan: Scan) -> None:
    tokens = scan.tokens
    uses = [use for use in scan.special_uses if use.entry.target == "void"]
    if not uses:
        return
    variables = {use.entry.name for use in uses if tokens.text(tokens.before(use.token)) == b"*"}
    for use in uses:
        previous, following = tokens.before(use.token), tokens.after(use.token)
        if tokens.text(previous) == b"struct" and previous == use.token - 1:
            stands_alone = tokens.text(following) == b";" and tokens.text(tokens.before(previous)) != b"="
            end = tokens.end(following) if stands_alone else use.end
            scan.replacements.append((tokens.start(previous), end, b"" if stands_alone else b"void"))
            scan.count(use.entry, "rewrite")
            scan.claimed.add(use.token)
        elif use.entry.name in variables and tokens.text(following) != b"*":
            scan.claimed.add(use.token)
