cimport cython

from crocgames.core.engine cimport constants, rng
from crocgames.core.bots.policy cimport Policy
from crocgames.games.kroko_loko cimport die, limits, moves, phases
from crocgames.games.kroko_loko.solver.solved_play cimport SolvedPlay
from crocgames.games.kroko_loko.bots cimport levels
from crocgames.games.kroko_loko.bots.memory_estimate cimport MemoryEstimate
from crocgames.games.kroko_loko.bots.recall cimport Recall
from crocgames.games.kroko_loko.rules cimport Rules

cdef int CHILD_SPAN, ADULT_SPAN, ADULT_FLOOR, EFFORT_A_PIECE, GENTLE_SPAN

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class KrokoPolicy(Policy):
    cdef Rules rules
    cdef Recall recall
    cdef readonly MemoryEstimate estimate
    cdef SolvedPlay solved
    cdef bint has_solution

    cdef bint follows_solution(self, int level) noexcept nogil
    cdef bint others_remember(self) noexcept nogil
    @cython.locals(worth=int)
    cdef int choose_hard_card(self) noexcept nogil
    @cython.locals(known=int)
    cdef int worth_to_hard(self, int place, bint others_remember) noexcept nogil
    @cython.locals(floor=int, span=int)
    cdef int choose_card(self, int level) noexcept nogil
    @cython.locals(found=int, chances=int, most=int, behind=int, effort=int, squared=int)
    cdef int gentle_span(self) noexcept nogil
    @cython.locals(draw=int)
    cdef bint remembers(self, int place, int floor, int span) noexcept nogil
    cdef int worth_flipping(self, int place) noexcept nogil
    cdef int rob_leader(self) noexcept nogil
    cdef bint last_card_loses(self) noexcept nogil
