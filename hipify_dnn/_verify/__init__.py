"""Builds a port and runs it, on an AMD GPU or on the CPU device. docs/verify.md is the manual."""
