"""Translates C, C++ and CUDA sources, from their tokens."""
