"""Takes a machine's saved state apart."""

import copy


def leaves(state, path=()):
    for name, value in state.items():
        yield from leaves(value, (*path, name)) if isinstance(value, dict) else [(*path, name)]


def with_value(state, path, change):
    changed = part = copy.deepcopy(state)
    for name in path[:-1]:
        part = part[name]
    part[path[-1]] = change(part[path[-1]])
    return changed
