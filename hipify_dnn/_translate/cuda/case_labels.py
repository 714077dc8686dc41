"""Neighbouring `case` labels that get one twin. They share their code, so the first stands for all."""

from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.unit import Scan, Use


def drop_repeated_labels(scan: Scan) -> None:
    constants = [
        use for use in scan.special_uses if use.entry.library != CUDNN and use.entry.category == "constant"
    ]
    if len(constants) < 2:
        return
    tokens = scan.tokens
    dropped = set()
    twins: set[str | None] = set()
    last_colon = -1
    for use in filter(lambda use: _is_label(scan, use), constants):
        keyword, colon = use.token - 1, use.token + 1
        if tokens.before(keyword) != last_colon:
            twins = set()
        if use.entry.target in twins:
            remark = f"/* and {use.entry.name} */".encode()
            scan.replacements.append((tokens.start(keyword), tokens.end(colon), remark))
            scan.count(use.entry, "rewrite")
            dropped.add(use.token)
        twins.add(use.entry.target)
        last_colon = colon
    if dropped:
        scan.uses = [use for use in scan.uses if use.token not in dropped]
        scan.special_uses = [use for use in scan.special_uses if use.token not in dropped]


def _is_label(scan: Scan, use: Use) -> bool:
    text = scan.tokens.text
    is_label = text(use.token - 1) == b"case" and text(use.token + 1) == b":"
    return is_label and use.entry.kind == "rename" and use.token not in scan.claimed
