"""Ports GNU Makefiles."""
