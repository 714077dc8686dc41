"""Statuses and enums that ROCm numbers differently, and code that depends on their numbers."""
