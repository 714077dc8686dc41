"""What the tests need to build and run programs: compilers, headers and a CPU stand-in for a GPU."""
