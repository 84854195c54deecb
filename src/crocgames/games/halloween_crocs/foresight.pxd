cimport cython

from crocgames.core cimport terms
from crocgames.games.halloween_crocs cimport cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules cimport Rules

@cython.final
cdef class Foresight:
    cdef Rules ahead

    cdef int verdict(self, Rules position, int move) noexcept nogil
    cpdef list losing_moves(self, Rules position)
    cdef int best_take(self) noexcept nogil
