cimport cython

cdef class Sid:
    cdef readonly bytearray registers
    cdef public long long phase, noise, time
    cdef public int last_written
    cdef public list writes

    cpdef void write(self, int register, int value, long long now) noexcept
    cpdef int peek(self, int register, long long now) noexcept
    cpdef int read(self, int register, long long now) noexcept
    cdef int _word(self, int register) noexcept
    @cython.locals(phase=cython.longlong, shifts=cython.longlong, step=int)
    cpdef void run_to(self, long long now) noexcept
    @cython.locals(level=int, control=int)
    cdef int _waveform(self) noexcept
