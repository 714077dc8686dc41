"""Plants faults in the tables, to show that the checks find them."""

from hipify_dnn._tables import Entry, Tables


def with_faults(tables, faults):
    """A copy in which each named entry is changed, added, or for None removed."""
    entries = Tables(tables)
    for name, change in faults.items():
        if change is None:
            del entries[name]
        else:
            entries[name] = entries[name]._replace(**change) if name in entries else Entry(name, **change)
    return entries
