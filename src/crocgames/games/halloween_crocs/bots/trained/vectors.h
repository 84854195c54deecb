/* A layer of the network in the vector instructions of x86-64, for vector_layer.py.
 *
 * Most inputs are zero, so the weights are stored by input, and those of a zero are never read.
 * All numbers are whole, so neither the order of a sum nor the width of a vector can change it.
 */
#include <stdint.h>
#include <string.h>

enum {
    MAX_WIDTH = 512,  /* the most inputs, and the most outputs */
    ALIGNMENT = 64,   /* the bytes of the widest vector */
    MOST_VECTORS = 4, /* of weights at a time: their sums take half of AVX2's registers */
};

typedef struct Matrix Matrix;
/* Sets `outputs`. If that is NULL, it sets `units` to the outputs, held from 0 to `max_unit`. */
typedef void (*Multiply)(const Matrix *matrix, const short *inputs, int *outputs, short *units);

struct Matrix {
    const short *weights; /* a row for each input, aligned, in the order of `output_at` */
    const short *biases;
    int inputs, outputs, weight_bits, max_unit;
    Multiply multiply;
};

/* The inputs that are not zero. After the last comes any input, to fill a pair. */
typedef struct {
    size_t count;
    unsigned short at[MAX_WIDTH + 1];
} Listed;

/* For each value of a byte: which of its bits are clear, and how many. */
static unsigned short clear_bits[256][8], clear_count[256];

static void tabulate_clear_bits(void) {
    for (int byte = 0; byte < 256; byte++)
        for (unsigned short bit = 0; bit < 8; bit++)
            if (!(byte >> bit & 1)) clear_bits[byte][clear_count[byte]++] = bit;
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_VECTORS
#include <immintrin.h>

/* Eight at a time. A branch for each would often be mispredicted. */
static inline void list_inputs(const short *inputs, size_t width, Listed *listed) {
    size_t count = 0, at = 0;
    for (; at + 8 <= width; at += 8) {
        __m128i eight = _mm_loadu_si128((const __m128i *)(inputs + at)), zero = _mm_setzero_si128();
        int zero_bits = _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(eight, zero), zero));
        __m128i found = _mm_loadu_si128((const __m128i *)clear_bits[zero_bits]);
        found = _mm_add_epi16(found, _mm_set1_epi16((short)at));
        _mm_storeu_si128((__m128i *)(listed->at + count), found);
        count += clear_count[zero_bits];
    }
    for (; at < width; at++) {
        listed->at[count] = (unsigned short)at;
        count += inputs[at] != 0;
    }
    listed->at[count] = 0;
    listed->count = count;
}

/* The compiler vectorizes this, in the width of the function that it is inlined into. */
static inline void finish(Matrix matrix, const int *sums, int *outputs, short *units) {
    for (size_t at = 0; at < (size_t)matrix.outputs; at++) {
        int output = (sums[at] >> matrix.weight_bits) + matrix.biases[at];
        int positive = output > 0 ? output : 0;
        if (outputs) outputs[at] = output;
        else units[at] = (short)(positive < matrix.max_unit ? positive : matrix.max_unit);
    }
}

#define Vector __m128i
#define MM(name) _mm_##name
#define OWN(name) name##_sse2
#define TARGET
#include "vector_sums.h"

/* Only the functions with a TARGET hold wider instructions, so the module runs on any x86-64. On
   Windows, GCC does not align the stack for them, and MSVC lacks the attribute. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define HAS_WIDER_VECTORS
#include <cpuid.h>

#define Vector __m256i
#define MM(name) _mm256_##name
#define OWN(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#include "vector_sums.h"

#define Vector __m512i
#define MM(name) _mm512_##name
#define OWN(name) name##_avx512
#define TARGET __attribute__((target("avx512bw")))
#include "vector_sums.h"

/* Not by __builtin_cpu_supports, which needs a library that some toolchains do not link. */
static int find_widest_bits(void) {
    enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xe6 };
    unsigned a, b, c, d, saved; /* `saved` has the registers that the system lets programs use. */
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return 128;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return 128;
    if (!(b & bit_AVX2) || (saved & AVX_REGISTERS) != AVX_REGISTERS) return 128;
    return b & bit_AVX512BW && (saved & AVX512_REGISTERS) == AVX512_REGISTERS ? 512 : 256;
}
#endif
#endif

/* NULL if this processor has no vectors of so many bits. */
static inline Multiply multiply_in(int bits) {
#ifdef HAS_WIDER_VECTORS
    static int widest; /* Asking is slow in a virtual machine. */
    if (!widest) widest = find_widest_bits();
    if (bits > widest) return NULL;
    if (bits == 512) return multiply_avx512;
    if (bits == 256) return multiply_avx2;
#endif
#ifdef HAS_VECTORS
    if (bits == 128) return multiply_sse2;
#endif
    return NULL;
}

static inline int can_multiply(int inputs, int outputs, int bits) {
    int fits = inputs <= MAX_WIDTH && outputs <= MAX_WIDTH;
    return fits && multiply_in(bits) && outputs % (bits / 16) == 0;
}

static inline size_t matrix_bytes(int inputs, int outputs) {
    return ALIGNMENT + sizeof(short) * (inputs + 1) * outputs;
}

/* The output whose weight goes at this place in a row. Of each eight weights in a vector, the
   first four are summed in one vector and the others in the next. This order undoes that. */
static inline int output_at(int place, int bits) {
    int shorts = bits / 16, within = place % shorts;
    return place - within + within / 4 % 2 * (shorts / 2) + within / 8 * 4 + within % 4;
}

/* Copies the weights, which have a row for each output, and the biases into `memory`. */
static inline Matrix arrange(char *memory, const char *rows, const char *biases, int inputs,
                             int outputs, int weight_bits, int max_unit, int bits) {
    short *weights = (short *)(memory + ALIGNMENT - (uintptr_t)memory % ALIGNMENT);
    short *offsets = weights + inputs * outputs;
    if (!clear_count[0]) tabulate_clear_bits(); /* Once, and under the GIL. */
    for (int place = 0; place < outputs; place++) {
        const char *row = rows + sizeof(short) * inputs * output_at(place, bits);
        for (int input = 0; input < inputs; input++)
            memcpy(weights + input * outputs + place, row + sizeof(short) * input, sizeof(short));
    }
    memcpy(offsets, biases, sizeof(short) * outputs);
    return (Matrix){weights, offsets, inputs, outputs, weight_bits, max_unit, multiply_in(bits)};
}

static inline void set_outputs(const Matrix *matrix, const short *inputs, int *outputs) {
    matrix->multiply(matrix, inputs, outputs, NULL);
}

static inline void set_units(const Matrix *matrix, const short *inputs, short *units) {
    matrix->multiply(matrix, inputs, NULL, units);
}
