cdef class Tracer:
    cdef void executed(self, int place, int opcode, int start, int pc, int sp, int address, int ahead) noexcept
    cdef void repeated(self, int place, bint has_branched, long long rounds) noexcept
    cpdef void host_wrote(self, int place, int count) noexcept

cdef class TracerPair(Tracer):
    cdef Tracer first, second

    cdef void executed(self, int place, int opcode, int start, int pc, int sp, int address, int ahead) noexcept
    cdef void repeated(self, int place, bint has_branched, long long rounds) noexcept
    cpdef void host_wrote(self, int place, int count) noexcept
