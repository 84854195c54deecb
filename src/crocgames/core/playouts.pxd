cimport cython
from libc.stdint cimport int64_t, uint64_t

from crocgames.core cimport stream, terms
from crocgames.core.position cimport Position
from crocgames.core.stream cimport Stream
from crocgames.core.tactics cimport Tactics

cdef int WIN

@cython.final
cdef class Playouts:
    cdef Tactics tactics
    cdef Position position
    cdef Stream chance
    cdef uint64_t key
    cdef readonly int64_t moves, turns, limited
    cdef readonly int longest
    cdef int[terms.MAX_SEATS] levels
    cdef readonly int64_t[terms.MAX_SEATS] seat_shares, bot_shares

    cpdef void run(self, int64_t start, int64_t stop) noexcept nogil
    cdef void play(self, int64_t number, int shift) noexcept nogil
    cdef int bot_at(self, int seat, int shift) noexcept nogil
    @cython.locals(winners=int)
    cdef void tally(self, int shift) noexcept nogil
