cimport cython

from crocgames.core.engine cimport constants
from crocgames.games.halloween_crocs.bots.trained cimport sizes
from crocgames.games.halloween_crocs.bots.trained.layer cimport Layer
from crocgames.games.halloween_crocs.bots.trained.network cimport Network
from crocgames.games.halloween_crocs.rules cimport Rules

@cython.final
cdef class Critic:
    cdef Layer hand, critic, value
    cdef Network network
    cdef Rules position
    cdef short[sizes.HAND_INPUTS] hand_inputs
    cdef short[sizes.SEAT_UNITS] hand_units
    cdef short[sizes.CRITIC_INPUTS] inputs
    cdef short[sizes.CRITIC_UNITS] units
    cdef int[sizes.CRITIC_UNITS] scratch

    @cython.locals(seat=int, players=int, even_shares=int)
    cdef int share(self) noexcept nogil
    @cython.locals(copies=int, at=int)
    cdef void read_hand(self, int seat, int place) noexcept nogil
