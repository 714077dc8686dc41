"""Whether a convolution's algorithm comes from a search for the same problem."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from hipify_dnn._translate.plain.descriptors import Key
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.outline import FILE, MAX_REACHING
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import Code
from hipify_dnn._translate.plain.variables import Variable

_MAX_COPIES = 3
_MAX_MENTIONS = 1000


def is_found(
    known: Knowledge, run: Site, algo: Code, is_certain: Callable[[Site, Sequence[str]], bool]
) -> bool:
    searches = _origins(known, algo, 0)
    if not searches or not all(_has_same_problem(known, search, run) for search in searches):
        return False
    has_no_workspace = is_certain(run, ["workSpaceSizeInBytes == 0", "workSpace == 0"])
    if has_no_workspace and not all(is_certain(it, it.detail("finds").get("bare", ())) for it in searches):
        return False
    keys = (known.descriptors.key(run.argument(param)) for param in run.detail("runs")["problem"][1:])
    return not any(key is None or _changes_after_search(known, key, searches, run) for key in keys)


def _origins(known: Knowledge, code: Code, copies: int) -> list[Site] | None:
    """The searches that the value may come from. None if it may also come from elsewhere."""
    outline, descriptors = known.outline, known.descriptors
    code = known.values.bare(code)
    is_field = len(code) > 2 and outline.spelling(code[-2:]) in (b". algo", b"-> algo")
    if is_field and descriptors.key(code) not in known.searches:
        code = code[:-2]
    key = descriptors.key(code)
    if key is None or copies > _MAX_COPIES:
        return None
    sources = _sources(known, key)
    tokens = sorted(sources or ())
    if isinstance(key, Variable):
        tokens, _ = outline.reaching(tokens, code[0]) or ([], False)
    origins: list[Site] = []
    for token in tokens if sources and len(tokens) <= MAX_REACHING // 8 else ():
        source = sources[token] if sources else []
        found = [source] if isinstance(source, Site) else _origins(known, source, copies + 1)
        if not found:
            return None
        origins += found
    return origins


def _sources(known: Knowledge, key: Key) -> dict[int, Site | Code] | None:
    """What is stored in it, and where. Code that is empty is out of sight."""
    outline, variables = known.outline, known.variables
    sources: dict[int, Site | Code] = {site.token: site for site in known.searches.get(key, ())}
    mentions = known.descriptors.mentions(key)
    if len(mentions) > _MAX_MENTIONS:
        return None
    for token in mentions:
        variable, write = variables.at(token), known.writes.at(token)
        is_declared = variable is not None and variable.token == token
        if is_declared and outline.after(token) == b":":
            sources[token] = outline.expression(outline.tokens.after(outline.tokens.after(token)))
        elif variable and is_declared and variable.kind == "parameter":
            sources[token] = []
        elif (assignment := _field_assignment(known, token)) is not None:
            sources[token] = outline.expression(outline.tokens.after(assignment))
        elif write and write.value and not (is_declared and not isinstance(key, Variable)):
            is_storage = outline.words[write.value[0]] in (b"{", b"new") or b"alloc" in outline.spelling(
                write.value
            )
            if not is_storage:
                sources[token] = write.value
    return sources


def _field_assignment(known: Knowledge, name: int) -> int | None:
    """The `=` of `name[i].algo = ...`."""
    outline, after = known.outline, known.scan.tokens.after
    operator = after(outline.end_of(after(name))) if outline.after(name) == b"[" else after(name)
    is_field = outline.word(operator) in (b".", b"->") and outline.after(operator) == b"algo"
    return after(after(operator)) if is_field and outline.after(after(operator)) == b"=" else None


def _has_same_problem(known: Knowledge, search: Site, run: Site) -> bool:
    finds, runs = search.detail("finds"), run.detail("runs")
    pairs = zip(map(search.argument, finds["problem"]), map(run.argument, runs["problem"]), strict=True)
    spell, key = known.outline.spelling, known.descriptors.key
    return finds["field"] == runs["field"] and all(
        spell(a) == spell(b) and key(a) == key(b) for a, b in pairs
    )


def _changes_after_search(known: Knowledge, key: Key, searches: list[Site], run: Site) -> bool:
    outline, descriptors = known.outline, known.descriptors
    # A setter that has no MIOpen call changes nothing.
    setters = [it.token for it in descriptors.setters_of(key) if it.entry.target != "miopenStatusSuccess"]
    changes = [*setters, *(descriptors.unseen_changes(key) if isinstance(key, Variable) else ())]
    if len(changes) > _MAX_MENTIONS:
        return True
    for change in changes:
        function = outline.function(change)
        here = [search.token for search in searches if outline.function(search.token) == function]
        if function != outline.function(run.token):
            is_harmless = any(search > change for search in here) or (
                not here
                and (_constructs(known, function) or _cannot_intervene(known, function, searches, run))
            )
        elif change < run.token:
            is_harmless = any(change < search < run.token for search in here)
        else:
            is_harmless = bool(here) and change >= outline.repeats_until(run.token, max(here))
        if not is_harmless:
            return True
    return False


def _declarator(known: Knowledge, function: int) -> list[bytes]:
    """The words of a function's head, up to its name."""
    head = known.outline.head(function) if function != FILE else []
    return (head[: head.index(b"(")] if b"(" in head else []) or [b"", b""]


def _cannot_intervene(known: Knowledge, function: int, searches: list[Site], run: Site) -> bool:
    """Whether the searches are in the convolution's own function, which does not call that one after them."""
    outline, first = known.outline, min(search.token for search in searches)
    if any(outline.function(search.token) != outline.function(run.token) for search in searches):
        return False
    calls = outline.mentions.get(_declarator(known, function)[-1], [])
    last = max(run.token, outline.repeats_until(run.token, first))
    return bisect_left(calls, first) == bisect_left(calls, last)


def _constructs(known: Knowledge, function: int) -> bool:
    """Whether the function is a constructor, which has run before any search on its object."""
    *before, name = _declarator(known, function)
    return before[-1:] in ([], [b"explicit"], [b":"]) or (before[-1] == b"::" and name in before)
