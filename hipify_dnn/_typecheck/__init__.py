"""What only types can tell, from clang's AST of the files in a compilation database."""
