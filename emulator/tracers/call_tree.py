"""Adds up calls and time for each chain of calls, and keeps the chain that is under way.

A *node* is a routine as reached by one chain. A *frame* is a node that is under way; it ends once the stack pointer is
back at its `limit`, however the program got it there. Time is in half cycles, for the C128's double speed.
"""

MOST_NODES = 16384
MOST_FRAMES = 512
ROOT = 0  # the node of no routine, which takes the system's own time
NO_LIMIT = 1000


class CallTree:
    def __init__(self) -> None:
        self.node_count = 1
        self.is_full = False
        self._routines = [0] * MOST_NODES
        self._parents = [0] * MOST_NODES
        self._first_children = [0] * MOST_NODES
        self._siblings = [0] * MOST_NODES
        self._calls = [0] * MOST_NODES
        self._times = [0] * MOST_NODES
        self.depth = 0
        self._frames = [ROOT] * MOST_FRAMES
        self._limits = [NO_LIMIT] * MOST_FRAMES
        self._system_frames = [True] * MOST_FRAMES
        self._since = 0

    def charge(self, time: int) -> None:
        """The time since the last charge goes to the innermost frame."""
        self._times[self._frames[self.depth]] += time - self._since
        self._since = time

    def restart(self, time: int) -> None:
        self.depth, self._since = 0, time

    def enter(self, routine: int, is_system: bool, limit: int, is_outermost: bool) -> None:
        """An outermost routine, such as an interrupt's handler, is no part of the one that it suspends."""
        if self.depth + 1 < MOST_FRAMES:
            node = self._child(ROOT if is_outermost else self._frames[self.depth], routine)
            self._calls[node] += 1
            self.depth += 1
            self._frames[self.depth], self._limits[self.depth] = node, limit
            self._system_frames[self.depth] = is_system

    def go_on_in(self, routine: int, is_system: bool, limit: int) -> None:
        """By a jump. Routines that jump to each other for ever must not make the chain grow."""
        depth = self.depth
        while self._limits[depth] == limit:
            if self._routines[self._frames[depth]] == routine:
                self.depth = depth
                return
            depth -= 1
        self.enter(routine, is_system, limit, False)

    def unwind(self, sp: int) -> None:
        while self._limits[self.depth] <= sp:
            self.depth -= 1

    def move_stack(self, sp: int) -> None:
        """A program that sets up a stack of its own is still running: its first frame stays."""
        if self.depth and self._limits[1] <= sp + 2:
            self.depth, self._limits[1] = 1, sp + 2
        self.unwind(sp)

    def limit(self) -> int:
        return self._limits[self.depth]

    def is_in_system(self) -> bool:
        return self._system_frames[self.depth]

    def _child(self, parent: int, routine: int) -> int:
        node = self._first_children[parent]
        while node and self._routines[node] != routine:
            node = self._siblings[node]
        if node:
            return node
        if self.node_count == MOST_NODES:
            self.is_full = True
            return parent
        node = self.node_count
        self.node_count += 1
        self._routines[node], self._parents[node] = routine, parent
        self._siblings[node], self._first_children[parent] = self._first_children[parent], node
        return node

    def take(self) -> list[tuple[int, int, int, int]]:
        """For each node: its parent, which comes earlier; its routine; its calls and own cycles since last time."""
        nodes = []
        for node in range(self.node_count):
            nodes.append((self._parents[node], self._routines[node], self._calls[node], self._times[node] >> 1))
            self._calls[node] = 0
            self._times[node] &= 1
        return nodes
