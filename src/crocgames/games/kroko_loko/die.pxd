cdef enum:
    LAND, WATER, AIR, ANY, STEAL, TOOTHACHE
cdef enum:
    HABITATS = 3
    FACES = 6
