/* Loops over arrays that fit in the cache, for the vectorizer. A second argument names one to run alone. */
#include "text.h"

/* A kernel is compiled without knowing its arrays or their length, which is no multiple of a vector's. */
#define KERNEL __attribute__((noinline))
enum { LENGTH = 1003, SIDE = 67 };

KERNEL void blend_u8(uint8_t *out, const uint8_t *a, const uint8_t *b, int n) {
    for (int i = 0; i < n; i++) out[i] = (uint8_t)((a[i] ^ 0x55) + b[i]);
}

KERNEL void scale_i16(int16_t *out, const int16_t *a, const int16_t *b, int n) {
    for (int i = 0; i < n; i++) out[i] = (int16_t)(a[i] * 7 - b[i]);
}

KERNEL void add_i32(int32_t *out, const int32_t *a, const int32_t *b, int n) {
    for (int i = 0; i < n; i++) out[i] = a[i] + (b[i] >> 2);
}

KERNEL void mix_u64(uint64_t *out, const uint64_t *a, const uint64_t *b, int n) {
    for (int i = 0; i < n; i++) out[i] = (a[i] << 5) + (a[i] ^ b[i]);
}

KERNEL void widen_i16(int32_t *out, const int16_t *a, int n) {
    for (int i = 0; i < n; i++) out[i] = a[i] + 1000;
}

KERNEL void convert_i32(float *out, const int32_t *a, int n) {
    for (int i = 0; i < n; i++) out[i] = (float)a[i] * 0.125f;
}

KERNEL void saxpy(float *y, const float *x, float a, int n) {
    for (int i = 0; i < n; i++) y[i] += a * x[i];
}

KERNEL void cubic_f64(double *out, const double *x, int n) {
    for (int i = 0; i < n; i++) out[i] = ((0.25 * x[i] - 1.5) * x[i] + 3.0) * x[i] + 0.5;
}

KERNEL void select_i32(int32_t *out, const int32_t *a, const int32_t *b, int n) {
    for (int i = 0; i < n; i++) out[i] = a[i] > b[i] ? a[i] - b[i] : b[i] + 1;
}

KERNEL void clamp_f32(float *out, const float *x, float low, float high, int n) {
    for (int i = 0; i < n; i++) {
        float raised = x[i] < low ? low : x[i];
        out[i] = raised > high ? high : raised;
    }
}

KERNEL void stencil(float *out, const float *x, int n) {
    for (int i = 1; i < n - 1; i++) out[i] = (x[i - 1] + x[i + 1]) * 0.25f + x[i] * 0.5f;
}

KERNEL void matrix_product(float *c, const float *a, const float *b, int n) {
    memset(c, 0, sizeof *c * n * n);
    for (int i = 0; i < n; i++)
        for (int k = 0; k < n; k++) {
            float factor = a[i * n + k];
            for (int j = 0; j < n; j++) c[i * n + j] += factor * b[k * n + j];
        }
}

KERNEL int32_t sum_i32(const int32_t *a, int n) {
    int32_t sum = 0;
    for (int i = 0; i < n; i++) sum += a[i];
    return sum;
}

KERNEL int32_t dot_i16(const int16_t *a, const int16_t *b, int n) {
    int32_t sum = 0;
    for (int i = 0; i < n; i++) sum += a[i] * b[i];
    return sum;
}

KERNEL int count_above(const int32_t *a, int32_t limit, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) count += a[i] > limit;
    return count;
}

KERNEL int32_t range_i32(const int32_t *a, int n) {
    int32_t least = INT32_MAX, most = INT32_MIN;
    for (int i = 0; i < n; i++) {
        least = a[i] < least ? a[i] : least;
        most = a[i] > most ? a[i] : most;
    }
    return most - least;
}

/* Of each type: two arrays to read, and one to write. */
static uint8_t u8[3][LENGTH];
static int16_t i16[3][LENGTH];
static int32_t i32[3][LENGTH];
static uint64_t u64[3][LENGTH];
static float f32[3][LENGTH], matrix[3][SIDE * SIDE];
static double f64[3][LENGTH];
static uint32_t total;

static void fill(void) {
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < LENGTH; i++) {
            int value = (int)(next_random() % 2001) - 1000;
            u8[row][i] = (uint8_t)value;
            i16[row][i] = (int16_t)value;
            i32[row][i] = value * 997;
            u64[row][i] = random_state;
            f32[row][i] = value / 7.0f;
            f64[row][i] = value / 7.0;
        }
        for (int i = 0; i < SIDE * SIDE; i++) matrix[row][i] = next_random() % 100 / 9.0f;
    }
}

/* The length is read afresh for each call, so that no call can be left out as a repetition. */
#define RUN(kernel, rounds, result, call)                                     \
    if (argc < 3 || strcmp(argv[2], #kernel) == 0) {                          \
        for (int round = 0; round < (rounds) * scale; round++) call;          \
        printf("%-14s %llx\n", #kernel, checksum(&(result), sizeof(result))); \
    }
#define MAP(kernel, rounds, out, ...) RUN(kernel, rounds, out, kernel(out, __VA_ARGS__))
#define REDUCE(kernel, rounds, ...) RUN(kernel, rounds, total, total += kernel(__VA_ARGS__))

int main(int argc, char **argv) {
    volatile int n = LENGTH, side = SIDE;
    int scale = work_scale(argc, argv);
    fill();
    MAP(blend_u8, 3000, u8[2], u8[0], u8[1], n)
    MAP(scale_i16, 3000, i16[2], i16[0], i16[1], n)
    MAP(add_i32, 6000, i32[2], i32[0], i32[1], n)
    MAP(mix_u64, 6000, u64[2], u64[0], u64[1], n)
    MAP(widen_i16, 6000, i32[2], i16[0], n)
    MAP(convert_i32, 6000, f32[2], i32[0], n)
    MAP(saxpy, 6000, f32[2], f32[0], 0.01f, n)
    MAP(cubic_f64, 6000, f64[2], f64[0], n)
    MAP(select_i32, 6000, i32[2], i32[0], i32[1], n)
    MAP(clamp_f32, 6000, f32[2], f32[0], -50.0f, 100.0f, n)
    MAP(stencil, 6000, f32[2], f32[0], n)
    MAP(matrix_product, 20, matrix[2], matrix[0], matrix[1], side)
    REDUCE(sum_i32, 6000, i32[0], n)
    REDUCE(dot_i16, 6000, i16[0], i16[1], n)
    REDUCE(count_above, 6000, i32[0], 12345, n)
    REDUCE(range_i32, 6000, i32[0], n)
    return 0;
}
