"""The rules. Each module handles one pattern, and defines the findings that it reports."""
