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
cdef int TOLD_WEIGHT, LUCK, BEGINNER, GROWING_EFFORT_A_PIECE, LONGEST_LEAD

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
    @cython.locals(floor=int, span=int, recall=int, effort=int)
    cdef int choose_card(self, int level) noexcept nogil
    @cython.locals(squared=int)
    cdef int gentle_span(self, int effort) noexcept nogil
    @cython.locals(found=int, chances=int)
    cdef int others_recall(self, int found_before, int chances_before) noexcept nogil
    @cython.locals(memory=int)
    cdef int expected_recall(self, int level) noexcept nogil
    @cython.locals(most=int)
    cdef int lead(self) noexcept nogil
    cdef bint holds_back(self, int level) noexcept nogil
    cdef int choose_wrong_card(self) noexcept nogil
    cdef int worth_to_miss(self, int place) noexcept nogil
    @cython.locals(draw=int)
    cdef bint remembers(self, int place, int floor, int span) noexcept nogil
    cdef int worth_flipping(self, int place) noexcept nogil
    cdef int rob_leader(self) noexcept nogil
    cdef bint last_card_loses(self) noexcept nogil
