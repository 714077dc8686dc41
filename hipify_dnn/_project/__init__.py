"""Runs the engine over files and folders."""
