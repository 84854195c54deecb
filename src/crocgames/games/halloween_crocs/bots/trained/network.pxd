cimport cython

from crocgames.core.engine cimport constants
from crocgames.games.halloween_crocs cimport limits
from crocgames.games.halloween_crocs.bots.trained cimport sizes
from crocgames.games.halloween_crocs.bots.trained.choices cimport Choices
from crocgames.games.halloween_crocs.bots.trained.evidence cimport Evidence
from crocgames.games.halloween_crocs.bots.trained.features cimport Features
from crocgames.games.halloween_crocs.bots.trained.layer cimport Layer
from crocgames.games.halloween_crocs.rules cimport Rules

@cython.final
cdef class Network:
    cdef Layer seat, first, second, context, target, score
    cdef const short[::1] kinds, remarks
    cdef int others
    cdef readonly Evidence evidence
    cdef Features features
    cdef Choices choices
    cdef short seat_units[constants.MAX_SEATS][sizes.SEAT_UNITS]
    cdef short[sizes.SEAT_UNITS] largest, totals
    cdef short[constants.MAX_SEATS * sizes.MOVE_UNITS] shared
    cdef short[sizes.FIRST_UNITS] first_units
    cdef int[sizes.FIRST_UNITS] scratch
    cdef short[sizes.SECOND_UNITS] second_units
    cdef int[sizes.MOVE_UNITS] situation
    cdef short[sizes.MOVE_UNITS] move_units
    cdef int[limits.MAX_LEGAL] scores

    @cython.locals(best=int, index=int)
    cdef int best_move(self) noexcept nogil
    @cython.locals(prepared=int, place=int)
    cdef void score_choices(self) noexcept nogil
    @cython.locals(place=Py_ssize_t, unit=Py_ssize_t, at=Py_ssize_t, reciprocal=int, mean=int)
    cdef void sum_up_seats(self) noexcept nogil
    @cython.locals(shared_at=Py_ssize_t, unit=Py_ssize_t, total=int, most=int)
    cdef void prepare_moves_at(self, int place) noexcept nogil
    @cython.locals(kind_at=Py_ssize_t, remark_at=Py_ssize_t, unit=Py_ssize_t)
    @cython.locals(shared_at=Py_ssize_t, total=short, most=short)
    cdef int score_choice(self, int index, int place) noexcept nogil
