cimport cython

from crocgames.core.engine cimport constants
from crocgames.core.engine.position cimport Position
from crocgames.games.halloween_crocs cimport cards, events, moves, phases, verbs
from crocgames.games.halloween_crocs.zones cimport Zones

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class Rules(Zones):
    cdef readonly int direction, thief, victim, takes_left
    cdef readonly bint devil_takes_all, loot_stays, steal_apples, skeleton_fills_slots, free_discard
    cdef readonly int hand_size, catch_up, apple_penalty

    cdef void list_plays(self) noexcept nogil
    cpdef int acts_as(self, int card) noexcept nogil
    cdef bint has_use(self, int card) noexcept nogil
    @cython.locals(kinds=int)
    cdef int useless_kinds(self) noexcept nogil
    cdef bint can_target(self, int card, int target) noexcept nogil
    cdef bint can_rob(self, int card, int victim) noexcept nogil
    cpdef bint can_loot(self, int taker) noexcept nogil
    cdef bint has_takings(self, int victim) noexcept nogil
    cdef int skeleton_finds(self) noexcept nogil
    cpdef int blocker(self) noexcept nogil

    cdef void deal(self, int card) noexcept nogil
    cdef void draw(self, int why, int card) noexcept nogil
    cdef void lay_down(self, int why, int seat, int card) noexcept nogil
    cdef void play(self, int card, int target) noexcept nogil
    cdef int replay_from_pile(self, int target) noexcept nogil
    cdef void act(self, int card, int target) noexcept nogil
    cdef void act_at_once(self, int card, int target) noexcept nogil
    cdef void snatch(self, int card) noexcept nogil
    cdef void allow(self) noexcept nogil
    cdef void block(self) noexcept nogil
    cdef void take(self, int card) noexcept nogil
    cdef void sweep(self, int taker, int owner, int lowest) noexcept nogil
    cdef void loot(self, int taker, int owner, int card) noexcept nogil

    cdef void end_turn(self, bint skip_next) noexcept nogil
    cdef bint someone_is_full(self) noexcept nogil
    @cython.locals(beside=int)
    cdef int neighbour(self, int seat) noexcept nogil
    cdef void begin_turn(self, int seat) noexcept nogil
    cdef void restock(self) noexcept nogil

    cdef void copy_from(self, Rules source) noexcept nogil
    cdef void copy_seen(self, Rules source, int seat) noexcept nogil
