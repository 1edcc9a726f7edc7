cimport cython

@cython.final
cdef class Resampler:
    cdef float[::1] _kernels, _recent
    cdef int _newest, _rate_in, _rate_out, _lead
    cdef double _average, _coupling
    cdef bytearray _samples

    cdef void put(self, double level) noexcept
    @cython.locals(kernel=int, tap=int, even=float, odd=float, level=double, sample=int)
    cdef void _emit(self) noexcept
