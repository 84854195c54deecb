cimport cython

from crocgames.games.halloween_crocs.bots.trained cimport sizes
from crocgames.games.halloween_crocs.bots.trained.layer cimport Layer

cdef extern from "crocgames/games/halloween_crocs/bots/trained/vectors.h" nogil:
    ctypedef struct Matrix:
        pass

    bint can_multiply(int inputs, int outputs, int bits)
    size_t matrix_bytes(int inputs, int outputs)
    Matrix arrange(
        char* memory, const char* rows, const char* biases,
        int inputs, int outputs, int weight_bits, int max_unit, int bits,
    )
    void set_outputs(const Matrix* matrix, const short* inputs, int* outputs)
    void set_units(const Matrix* matrix, const short* inputs, short* units)

# Inherited methods are not declared again, which Cython refuses in a final class.
@cython.final
cdef class VectorLayer(Layer):
    cdef bytearray memory
    cdef Matrix[1] matrix  # An array, so that Python's syntax can pass its address.
