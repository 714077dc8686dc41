"""Neighbouring `case` labels that get one twin. They share their code, so the first stands for all."""

from hipify_dnn._scan import Scan, Use
from hipify_dnn._tables import CUDNN


def drop_repeated_labels(scan: Scan) -> None:
    if b"case" not in scan.data:
        return
    tokens = scan.tokens
    dropped = set()
    twins: set[str | None] = set()
    last_colon = -1
    for use in filter(lambda use: _is_label(scan, use), scan.uses):
        keyword, colon = use.token - 1, use.token + 1
        if tokens.before(keyword) != last_colon:
            twins = set()
        if use.entry.target in twins:
            remark = f"/* and {use.entry.name} */".encode()
            scan.replacements.append((tokens.start(keyword), tokens.end(colon), remark))
            scan.outcomes.append((use.entry.name, "rewrite"))
            dropped.add(use.token)
        twins.add(use.entry.target)
        last_colon = colon
    if dropped:
        scan.uses = [use for use in scan.uses if use.token not in dropped]


def _is_label(scan: Scan, use: Use) -> bool:
    entry, text = use.entry, scan.tokens.text
    if entry.category != "constant" or entry.library == CUDNN or entry.kind != "rename":
        return False
    return text(use.token - 1) == b"case" and text(use.token + 1) == b":" and use.token not in scan.claimed
