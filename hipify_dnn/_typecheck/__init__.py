"""Findings that only types can give, from clang's AST of the files in a compilation database."""

from hipify_dnn._typecheck.inspection import check_files, check_source

__all__ = ["check_files", "check_source"]
