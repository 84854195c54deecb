cimport cython

from crocgames.core.bots.search cimport Search
from crocgames.games.kroko_loko.rules cimport Rules

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class KrokoSearch(Search):
    cdef Rules root, rules
