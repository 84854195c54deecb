cdef enum:
    MAX_PLACES = 60
    MAX_SEATS = 4
cdef enum:
    ROLL = 0
    KEEP = 1
    LEAVE = 2
    STEAL = 3
    FLIP = 7
    DIE = 67
    ANIMAL = 73
