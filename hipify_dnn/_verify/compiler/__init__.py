"""Stands in for hipcc and the host compilers while a port is built."""
