cimport cython

@cython.final
cdef class CallTree:
    cdef int node_count, depth
    cdef readonly bint is_full
    cdef int[16384] _routines, _parents, _first_children, _siblings
    cdef long long[16384] _calls, _times
    cdef int[512] _frames, _limits
    cdef bint[512] _system_frames
    cdef long long _since

    cdef void charge(self, long long time) noexcept
    cdef void restart(self, long long time) noexcept
    cdef void enter(self, int routine, bint is_system, int limit, bint is_outermost) noexcept
    cdef void go_on_in(self, int routine, bint is_system, int limit) noexcept
    cdef void unwind(self, int sp) noexcept
    cdef void move_stack(self, int sp) noexcept
    cdef int limit(self) noexcept
    cdef bint is_in_system(self) noexcept
    cdef inline int _child(self, int parent, int routine) noexcept
