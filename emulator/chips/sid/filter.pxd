cimport cython

@cython.final
cdef class Filter:
    cdef bint _is_8580
    cdef double _rate, _loudness, _gain, _damping, _scale, _band_charge, _low_charge
    cdef tuple _tuning

    @cython.locals(high=double, band=double, low=double, output=double)
    cdef double run(self, double level, int modes) noexcept
