"""What a set of real headers declares, read through libclang."""

import atexit
import functools
import gc
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from clang.cindex import CursorKind, Diagnostic, Index, TranslationUnit, TypeKind

from tests.support import toolchain
from tests.support.commands import execute

_SCOPES = {CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL}
_FUNCTIONS = {CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE}
_RECORDS = {CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_DECL, CursorKind.CLASS_TEMPLATE}
_TYPEDEFS = {CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL}


@dataclass
class Declarations:
    """Cursors by name. A function has one cursor for each overload."""

    functions: dict = field(default_factory=lambda: defaultdict(list))
    typedefs: dict = field(default_factory=dict)
    tags: dict = field(default_factory=dict)
    enumerators: dict = field(default_factory=dict)
    variables: dict = field(default_factory=dict)
    macros: dict = field(default_factory=dict)

    @functools.cached_property
    def names(self):
        return {*self.functions, *self.typedefs, *self.tags, *self.enumerators, *self.variables, *self.macros}

    def macro_body(self, name):
        return [token.spelling for token in self.macros[name].get_tokens()][1:]

    def resolve(self, name):
        """Follow aliases such as `#define cublasSgemm cublasSgemm_v2`."""
        while name in self.macros:
            body = self.macro_body(name)
            if body and body[0].startswith("__CUDA") and body[1:2] == ["("]:
                body = body[2:-1]  # A wrapper that may add a suffix for per-thread streams.
            if len(body) != 1 or body[0] == name or body[0] not in self.names:
                break
            name = body[0]
        return name

    def overloads(self, name):
        return self.functions.get(self.resolve(name), [])

    def type_of(self, name):
        name = self.resolve(name)
        cursor = self.typedefs.get(name) or self.tags.get(name)
        return cursor and cursor.type.get_canonical()

    def add(self, cursor):
        kind = cursor.kind
        if kind == CursorKind.MACRO_DEFINITION:
            self.macros[cursor.spelling] = cursor
        elif kind in _SCOPES or (kind == CursorKind.NAMESPACE and not cursor.spelling):
            for child in cursor.get_children():
                self.add(child)
        elif kind in _FUNCTIONS:
            self.functions[cursor.spelling].append(cursor)
        elif kind in _TYPEDEFS:
            self.typedefs[cursor.spelling] = cursor
        elif kind in (CursorKind.VAR_DECL, CursorKind.NAMESPACE):
            self.variables[cursor.spelling] = cursor
        elif kind in _RECORDS or kind == CursorKind.ENUM_DECL:
            if cursor.spelling.isidentifier():
                self.tags[cursor.spelling] = cursor
            if kind == CursorKind.ENUM_DECL:
                self.enumerators.update((child.spelling, child) for child in enumerators(cursor))


def enumerators(enum):
    return [child for child in enum.get_children() if child.kind == CursorKind.ENUM_CONSTANT_DECL]


def parameters(function):
    return [child for child in function.get_children() if child.kind == CursorKind.PARM_DECL]


def required_count(function):
    """How many parameters have no default argument."""
    return sum(not any(c.kind.is_expression() for c in p.get_children()) for p in parameters(function))


def shape(type_):
    """What a caller can tell of a type: an opaque handle or an enum is known by its declared name."""
    type_ = type_.get_canonical()
    if type_.kind in (TypeKind.POINTER, TypeKind.LVALUEREFERENCE):
        return ("*", type_.get_pointee().is_const_qualified(), shape(type_.get_pointee()))
    if type_.kind in (TypeKind.INCOMPLETEARRAY, TypeKind.CONSTANTARRAY):
        return ("*", type_.is_const_qualified(), shape(type_.element_type))
    if type_.kind == TypeKind.FUNCTIONPROTO:
        return ("()", shape(type_.get_result()), *map(shape, type_.argument_types()))
    if type_.kind in (TypeKind.RECORD, TypeKind.ENUM):
        return (type_.kind.name, type_.get_declaration().type.spelling)
    return (type_.kind.name,)


def parsed_once(read):
    """A cache that is emptied at exit, while libclang's bindings are still there to free what it holds."""
    cached = functools.cache(read)
    atexit.register(gc.collect)
    atexit.register(cached.cache_clear)  # The last one registered runs first.
    return cached


@functools.cache
def builtin_headers():
    """The libclang wheel ships no stddef.h, so it borrows the compiler's."""
    return Path(execute(toolchain.clang(), "-print-resource-dir").strip())


def read_declarations(headers, folders, flags=(), after=""):
    source = "".join(f"#include <{header}>\n" for header in headers) + after
    unit = Index.create().parse(
        "headers.cpp",
        [
            "-std=c++17",
            *flags,
            "-w",
            f"-resource-dir={builtin_headers()}",
            *(f"-I{folder}" for folder in folders),
        ],
        [("headers.cpp", source)],
        TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    errors = [str(problem) for problem in unit.diagnostics if problem.severity >= Diagnostic.Error]
    assert not errors, "\n".join(errors)
    declarations = Declarations()
    for cursor in unit.cursor.get_children():
        declarations.add(cursor)
    return declarations
