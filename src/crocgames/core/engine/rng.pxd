cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t MASK, STEP, FIRST_MIXER, SECOND_MIXER

@cython.locals(bits=uint64_t)
cdef inline uint64_t mix(uint64_t key, uint64_t salt) noexcept nogil

@cython.final
cdef class Rng:
    cdef uint64_t key, drawn, next_bits

    cdef inline void seed(self, uint64_t key, uint64_t salt) noexcept nogil
    @cython.locals(bits=uint64_t)
    cdef inline int below(self, int bound) noexcept nogil
    cdef void skip_to(self, uint64_t draw) noexcept nogil
    cdef inline void go_to(self, uint64_t draw) noexcept nogil
