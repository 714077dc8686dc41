"""Plants faults in the tables, to show that the checks find them."""

from hipify_dnn._tables import Tables


def with_faults(tables, faults):
    """A copy in which each named row is changed, added, or for None removed."""
    rows = dict(tables.rows)
    for name, change in faults.items():
        if change is None:
            del rows[name]
        else:
            rows[name] = {**rows.get(name, {}), **change}
    return Tables(rows)
