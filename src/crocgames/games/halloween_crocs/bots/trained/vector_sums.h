/* A `Multiply` in one width of vector. vectors.h includes this file once for each width.
 *
 * It defines Vector, TARGET, MM for an instruction of that width, and OWN for a name of our own.
 */

/* Sums `size` vectors of each listed row. Inlined with a constant size, it sums in registers. */
TARGET static inline void OWN(sum_rows)(const Vector *weights, size_t row, int size,
                                        const short *inputs, const Listed *listed, Vector *done) {
    Vector sums[2 * MOST_VECTORS];
    for (int at = 0; at < 2 * size; at++) sums[at] = MM(set1_epi32)(0);
    /* Two rows at a time, since one instruction multiplies by two inputs and adds the products. */
    for (size_t index = 0; index < listed->count; index += 2) {
        size_t one = listed->at[index], other = listed->at[index + 1];
        uint32_t second = (uint16_t)inputs[other] * (index + 1 < listed->count);
        Vector both = MM(set1_epi32)((int)((uint16_t)inputs[one] | second << 16));
        for (int at = 0; at < size; at++) {
            Vector ones = weights[one * row + at], others = weights[other * row + at];
            Vector low = MM(madd_epi16)(MM(unpacklo_epi16)(ones, others), both);
            Vector high = MM(madd_epi16)(MM(unpackhi_epi16)(ones, others), both);
            sums[2 * at] = MM(add_epi32)(sums[2 * at], low);
            sums[2 * at + 1] = MM(add_epi32)(sums[2 * at + 1], high);
        }
    }
    for (int at = 0; at < 2 * size; at++) done[at] = sums[at];
}

TARGET static void OWN(multiply)(const Matrix *matrix, const short *inputs, int *outputs,
                                 short *units) {
    union {
        Vector vectors[MAX_WIDTH * sizeof(int) / sizeof(Vector)];
        int numbers[MAX_WIDTH];
    } sums;
    const Vector *weights = (const Vector *)matrix->weights;
    size_t row = matrix->outputs * sizeof(short) / sizeof(Vector), at = 0;
    Listed listed;
    list_inputs(inputs, matrix->inputs, &listed);
    for (; at + MOST_VECTORS <= row; at += MOST_VECTORS)
        OWN(sum_rows)(weights + at, row, MOST_VECTORS, inputs, &listed, sums.vectors + 2 * at);
    for (; at + 2 <= row; at += 2)
        OWN(sum_rows)(weights + at, row, 2, inputs, &listed, sums.vectors + 2 * at);
    if (at < row) OWN(sum_rows)(weights + at, row, 1, inputs, &listed, sums.vectors + 2 * at);
    finish(*matrix, sums.numbers, outputs, units);
}

#undef Vector
#undef TARGET
#undef MM
#undef OWN
