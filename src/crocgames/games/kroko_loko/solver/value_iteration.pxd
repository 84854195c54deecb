cimport cython

from crocgames.games.kroko_loko cimport die, limits
from crocgames.games.kroko_loko.solver.layers cimport Layers

cdef double TOLERANCE
cdef int LAYERS_A_RUN

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class Solver(Layers):
    cdef int last_layer
    cdef double[::1] exits, updated

    cdef void next_layer(self) noexcept nogil
    cdef void find_exits(self) noexcept nogil
    cdef double best_exit(self, int face, int theirs) noexcept nogil
    cdef bint may_stay(self, int face) noexcept nogil
    @cython.locals(change=cython.double, total=cython.double, position=cython.int)
    cdef double sweep(self) noexcept nogil
