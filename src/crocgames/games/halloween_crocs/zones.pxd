cimport cython

from crocgames.core.engine cimport constants
from crocgames.core.engine.position cimport Position
from crocgames.games.halloween_crocs cimport cards, limits

cdef class Zones(Position):
    cdef int[limits.MAX_LEGAL] legal_buffer
    cdef int[limits.MAX_OUTCOMES] weight_buffer
    cdef int[limits.MAX_EVENTS] event_buffer
    cdef readonly int deck_size, pile_size, slot_count
    cdef int[cards.KINDS] card_counts, deck, held
    cdef signed char[cards.MAX_CARDS] pile
    cdef int hands[constants.MAX_SEATS][cards.KINDS]
    cdef int slots[constants.MAX_SEATS][cards.KINDS]
    cdef readonly int[constants.MAX_SEATS] hand_sizes
    cdef int[constants.MAX_SEATS] filled

    cdef void gather_cards(self) noexcept nogil
    cdef inline void deck_to_hand(self, int seat, int card) noexcept nogil
    cdef inline void into_hand(self, int seat, int card) noexcept nogil
    cdef inline void out_of_hand(self, int seat, int card) noexcept nogil
    cdef inline void into_slot(self, int seat, int card) noexcept nogil
    cdef inline void out_of_slot(self, int seat, int card) noexcept nogil
    cdef inline void onto_pile(self, int card) noexcept nogil
    cdef void out_of_pile(self, int index) noexcept nogil
    cdef void pile_to_deck(self) noexcept nogil
    @cython.locals(kinds=int)
    cdef inline int list_kinds_held(self, int seat) noexcept nogil
    cdef inline bint has_free_slot(self, int seat) noexcept nogil
    cdef inline bint has_apple(self, int seat) noexcept nogil
    cdef inline int candies(self, int seat) noexcept nogil
    cdef inline int points(self, int seat) noexcept nogil
    cdef void copy_zones(self, Zones source) noexcept nogil
    cdef void hide_hands(self, int viewer) noexcept nogil
    cdef void unhide(self, int seat, int card) noexcept nogil
    cpdef list hand_of(self, int seat)
    cpdef list slots_of(self, int seat)
