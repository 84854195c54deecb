from crocgames.games.halloween_crocs cimport cards, verbs

cpdef int play(int card, int target) noexcept nogil
cpdef int card_of(int move) noexcept nogil
cpdef int target_of(int move) noexcept nogil
