from crocgames.core.engine cimport constants
from crocgames.core.learning.encoder cimport Encoder, TensorWriter
from crocgames.games.halloween_crocs cimport cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules cimport Rules

cdef class HalloweenEncoder(Encoder):
    cdef Rules rules
    cdef int kinds
    cdef int[cards.KINDS] in_pile

    cdef void count_the_pile(self) noexcept nogil
    cdef int replayed(self) noexcept nogil
