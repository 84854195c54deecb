cimport cython

from crocgames.core.engine cimport constants
from crocgames.games.halloween_crocs cimport cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules cimport Rules

@cython.final
cdef class Lookahead:
    cdef Rules ahead

    cdef int verdict(self, Rules position, int move) noexcept nogil
    @cython.locals(is_last_turn=bint)
    cdef int share(self, Rules position, int move) noexcept nogil
    @cython.locals(least=int, takes=int)
    cdef int least_share_if_allowed(self, Rules position) noexcept nogil
    cdef bint try_take(self, int card) noexcept nogil
    cdef void play_turn_out(self, Rules position, int move) noexcept nogil
    cdef bint surely_goes_on(self, Rules position, int move) noexcept nogil
    @cython.locals(taker=int, card=int)
    cdef bint could_end(self, Rules position, int move) noexcept nogil
    cpdef list winning_moves(self, Rules position)
    cpdef list losing_moves(self, Rules position)
    cdef int best_take(self) noexcept nogil
