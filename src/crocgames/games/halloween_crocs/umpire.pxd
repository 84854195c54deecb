cimport cython

from crocgames.core cimport journal, terms
from crocgames.core.stream cimport Stream
from crocgames.core.watch cimport Watch
from crocgames.games.halloween_crocs cimport cards, events, phases, verbs
from crocgames.games.halloween_crocs.rules cimport Rules

cdef int RESHUFFLE, EMPTY_DECK, FILLED, ENDER_LOSES, APPLE_WIPES, NOTHING_PLAYABLE

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class Umpire(Watch):
    cdef Rules rules

    cdef bint owes_the_gift(self) noexcept nogil
    cdef bint can_play(self) noexcept nogil
    cdef void look_at_the_end(self) noexcept nogil
