cdef enum:
    ROLL, DIE, FLIP, ANIMAL, KEEP, STEAL
