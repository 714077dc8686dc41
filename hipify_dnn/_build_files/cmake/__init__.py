"""Ports CMake files."""
