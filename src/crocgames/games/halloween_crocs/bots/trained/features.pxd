cimport cython

from crocgames.core.engine cimport constants
from crocgames.games.halloween_crocs cimport cards, phases
from crocgames.games.halloween_crocs.bots.trained cimport sizes
from crocgames.games.halloween_crocs.bots.trained.evidence cimport Evidence
from crocgames.games.halloween_crocs.rules cimport Rules

@cython.final
cdef class Features:
    cdef Rules seen
    cdef Evidence evidence
    cdef short[sizes.TRUNK_INPUTS] table
    cdef short seats[constants.MAX_SEATS][sizes.SEAT_INPUTS]
    cdef int[constants.MAX_SEATS] places, scores, points
    cdef short* cells
    cdef Py_ssize_t at
    cdef int best_score, best_points

    @cython.locals(seat=int)
    cdef void write(self) noexcept nogil
    @cython.locals(turns_left=int, replayed=int)
    cdef void write_moment(self) noexcept nogil
    cdef void write_own(self, int me) noexcept nogil
    @cython.locals(unseen=int)
    cdef void write_unseen(self) noexcept nogil
    cdef void write_rules(self) noexcept nogil
    @cython.locals(held=int)
    cdef void write_other(self, int seat, int place, int me) noexcept nogil
    @cython.locals(free=int, is_unspoilt=bint)
    cdef void write_slots(self, int seat) noexcept nogil
    cdef void write_lead(self, int lead) noexcept nogil
    cdef int opponent(self) noexcept nogil
    cdef void flag(self, bint holds) noexcept nogil
    @cython.locals(step=int)
    cdef void steps(self, int value, int least, int most) noexcept nogil
    cdef void amount(self, int value, int unit) noexcept nogil
