from knockbridge.emulator.systems.board cimport Board

cdef class C64Board(Board):
    cdef int _source(self, int lines, int page) noexcept
    cpdef void remap(self) noexcept
    cdef void connect_video(self) noexcept
