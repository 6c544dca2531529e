// Loops that compilers vectorize, and the uncommon ways in and out of a function.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define N 77
#define KEPT __attribute__((noinline))

static uint64_t state = 1;
static uint64_t next(void) { return (state = state * 6364136223846793005u + 1442695040888963407u) >> 20; }

static void show(const char *name, const void *data, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) hash = hash * 31 + ((const unsigned char *)data)[i];
    printf("%s %lx\n", name, hash);
}

#define MAP(name, R, T, value) \
    KEPT void name(R *restrict r, const T *a, const T *b, int n) { for (int i = 0; i < n; i++) r[i] = value; } \
    __attribute__((constructor(200 + __COUNTER__))) static void try_##name(void) { \
        T a[2 * N], b[2 * N]; R r[N]; \
        for (int i = 0; i < 2 * N; i++) a[i] = (int)(next() % 2001) - 1000, b[i] = (int)(next() % 60) * 2 + 1; \
        name(r, a, b, N); show(#name, r, sizeof r); \
    }
#define FOLD(name, T, step) \
    KEPT T fold_##name(const T *a, const T *b, int n) { T x = a[0]; for (int i = 0; i < n; i++) x = step; return x; } \
    MAP(name, T, T, fold_##name(a, b, i))
#define ANY(T) \
    MAP(mix_##T, T, T, a[i] * b[i] + a[i] / 7 - b[n - i]) \
    MAP(choose_##T, T, T, a[i] < b[i] ? -a[i] : b[i]) \
    MAP(pairs_##T, T, T, a[2 * i] - a[2 * i + 1]) \
    MAP(narrow_##T, int16_t, T, a[i]) MAP(wide_##T, int64_t, T, a[i]) \
    MAP(single_##T, float, T, a[i]) MAP(real_##T, double, T, a[i]) \
    FOLD(sum_##T, T, x + a[i] * b[i]) FOLD(most_##T, T, a[i] > x ? a[i] : x)
#define INT(T) ANY(T) MAP(bits_##T, T, T, (a[i] >> (b[i] & 7)) ^ (b[i] << 3 | a[i] % 5))

INT(int8_t) INT(uint8_t) INT(int16_t) INT(uint16_t) INT(int32_t) INT(uint32_t) INT(int64_t) ANY(float) ANY(double)

static jmp_buf landing;
KEPT void dive(int depth) { if (depth == 0) longjmp(landing, 7); dive(depth - 1); puts("never"); }
KEPT void say(const char *format, ...) { va_list list; va_start(list, format); vprintf(format, list); va_end(list); }
static int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static void goodbye(void) { puts("goodbye"); }

struct big { long words[40]; };
KEPT struct big turn(struct big x, int i) { struct big y = {0}; y.words[i] = x.words[i] + 1; return y; }
KEPT __int128 ratio(__int128 a, __int128 b) { return a / b + (a << (b & 127)) + (__int128)((double)a / 3); }
KEPT int pick(int x) {
    switch (x) {
    case 0: return puts("zero");
    case 1: return x * next();
    case 2: return __builtin_ctzl(next() | 256);
    case 3: return __builtin_popcountl(next());
    case 5: return __builtin_bswap32(next());
    default: return -1;
    }
}

int main(void) {
    atexit(goodbye);
    if (setjmp(landing) == 0) dive(5);
    say("%d %d %d %d %d %d %d %g %g %g %g %g %g %g %g %g\n", 1, 2, 3, 4, 5, 6, 7, .1, .2, .3, .4, .5, .6, .7, .8, .9);
    int numbers[7];
    for (int i = 0; i < 7; i++) numbers[i] = pick(i) % 1000;
    qsort(numbers, 7, sizeof *numbers, order);
    show("sorted", numbers, sizeof numbers);
    struct big big = turn((struct big){{1, 2, 3}}, next() % 3);
    show("big", &big, sizeof big);
    __int128 wide = ratio((__int128)next() << 50, next() | 1);
    show("wide", &wide, sizeof wide);
    return 3;
}
