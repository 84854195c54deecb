from libc.stdint cimport uint64_t

from crocgames.core.engine cimport constants, rng
from crocgames.core.engine.listener cimport Listener
from crocgames.core.engine.position cimport Position
from crocgames.core.engine.rng cimport Rng

cdef class Policy:
    cdef readonly Position position
    cdef readonly Listener listener
    cdef Rng rng
    cdef uint64_t game_key
    cdef int best_move, best_worth, ties

    cdef void seed(self, uint64_t key, uint64_t salt) noexcept nogil
    cdef inline int choose(self, int level) noexcept nogil
    cdef int think(self, int level) noexcept nogil
    cdef void reset_best(self) noexcept nogil
    cdef void consider(self, int move, int worth) noexcept nogil
