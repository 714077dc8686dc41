"""What every layer shares: errors, options, edits, findings and text."""
