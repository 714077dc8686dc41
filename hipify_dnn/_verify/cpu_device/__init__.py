"""Runs HIP programs and the real MIOpen on an x86-64 CPU. docs/development/testing.md describes it."""
