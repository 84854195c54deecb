cimport cython

from crocgames.core.engine cimport constants
from crocgames.games.kroko_loko cimport die, moves, phases
from crocgames.games.kroko_loko.solver.layers cimport Layers
from crocgames.games.kroko_loko.rules cimport Rules

cdef double MARGIN

@cython.final
cdef class SolvedPlay(Layers):
    cdef Rules rules

    cdef void locate_position(self) noexcept nogil
    cdef int improve(self, int move) noexcept nogil
    @cython.locals(theirs=cython.int)
    cdef double worth(self, int move) noexcept nogil
    cdef double flipping(self, int place, int face, int theirs) noexcept nogil
    @cython.locals(best=cython.double)
    cdef double rolling(self, int face, int theirs) noexcept nogil
    @cython.locals(phase=cython.int, theirs=cython.int, habitat=cython.int, total=cython.double)
    cdef double worth_in_any_phase(self, int move) noexcept nogil
    cdef list by_seat(self, double worth)
