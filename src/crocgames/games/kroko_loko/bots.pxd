cimport cython

from crocgames.core cimport stream, terms
from crocgames.core.tactics cimport Tactics
from crocgames.games.kroko_loko cimport die, moves, phases
from crocgames.games.kroko_loko.rules cimport Rules

cdef int CHILD_SPAN, ADULT_SPAN, ADULT_FLOOR

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class Bots(Tactics):
    cdef Rules rules

    @cython.locals(luck=int)
    cdef bint remembers(self, int place, int level) noexcept nogil
    cdef int appeal(self, int place, int level) noexcept nogil
    cdef int choose_card(self, int level) noexcept nogil
    cdef int rob_leader(self) noexcept nogil
    cdef bint last_card_loses(self) noexcept nogil
