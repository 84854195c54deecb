cimport cython

from crocgames.core.engine cimport constants, journal

cdef class Position:
    cdef readonly object options
    cdef readonly int players, first, turn_limit, phase, actor, seat, turns, ending
    cdef int legal_count, verb, kinds, total_weight, event_count
    cdef bint records_events
    cdef int* legal
    cdef int* weights
    cdef int* events
    cdef int[constants.MAX_SEATS] shares

    cdef void use_buffers(self, int* legal, int* weights, int* events) noexcept nogil

    cdef void set_up(self) noexcept nogil
    cdef void list_moves(self) noexcept nogil
    cdef void resolve(self, int move) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cpdef Position copy(self)
    cpdef Position seen_by(self, int seat)

    cdef void restart(self) noexcept nogil
    cdef inline void apply(self, int move) noexcept nogil
    cdef void relist(self) noexcept nogil
    cdef bint is_legal(self, int move) noexcept nogil
    cdef inline int tickets(self) noexcept nogil
    @cython.locals(move=int, passed=int)
    cdef inline int pick(self, int ticket) noexcept nogil
    cdef bint leads(self, int seat) noexcept nogil
    @cython.locals(best=int, winners=int, share=int)
    cdef void compute_shares(self) noexcept nogil

    cdef inline void offer(self, int move) noexcept nogil
    cdef inline void offer_if(self, bint allowed, int move) noexcept nogil
    @cython.locals(total=int)
    cdef inline void offer_counts(self, int verb, int* counts, int kinds) noexcept nogil
    cdef inline void await_move(self, int phase, int actor) noexcept nogil
    cdef inline void emit(self, int kind, int seat, int other, int value) noexcept nogil
    cdef inline void emit_secret(self, int kind, int seat, int other, int value) noexcept nogil
    cdef inline void give_turn(self, int seat) noexcept nogil
    cdef inline bint close_turn(self, bint decided) noexcept nogil
    cdef void copy_turn(self, Position source) noexcept nogil
    cdef void hide_moves(self, int seat) noexcept nogil
