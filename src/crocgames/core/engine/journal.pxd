cimport cython

from crocgames.core.engine cimport constants

cdef inline int pack(int kind, int seat, int other, int value, bint secret) noexcept nogil
cdef inline int kind_of(int entry) noexcept nogil
cdef inline int seat_of(int entry) noexcept nogil
cdef inline int other_of(int entry) noexcept nogil
cdef inline int value_of(int entry) noexcept nogil
cdef bint hidden_from(int entry, int viewer) noexcept nogil

@cython.locals(entry=int, cause=Py_ssize_t, cells=cython.int[::1])
cpdef seen_by(entries, int viewer)

@cython.locals(entry=int, count=Py_ssize_t)
cpdef count_moves(entries)
