// Structs by value, named and in a `...`, between two compilers. Each builds this file, one with
// -DFIRST. A front end does much of a convention's work, so what it emits must be tried too.
#include <stdarg.h>
#include <stdio.h>

#ifdef FIRST
#define OWN(name) first_##name
#define OTHER(name) second_##name
#else
#define OWN(name) second_##name
#define OTHER(name) first_##name
#endif

#define EACH(X) \
    X(Bytes, signed char, unsigned char, short) \
    X(Words, int, unsigned, int) \
    X(Floats, float, float, float) \
    X(Doubles, double, double, double) \
    X(Mixed, double, float, int) \
    X(Large, long, __int128, double)

#define PAIRS(X) X(Point, double, double) X(Tagged, float, unsigned) X(Longs, long, long)

// Eleven of a kind, after a few numbers, run out of every sort of register.
#define FUNCTIONS(T, SUM, ...) \
    T OTHER(T)(int, double, T, T, T, T, T, ...); \
    T OWN(T)(int count, double scale, T a, T b, T c, T d, T e, ...) { \
        T all[11] = { a, b, c, d, e }; \
        va_list list; \
        va_start(list, e); \
        for (int i = 5; i < count; i++) all[i] = va_arg(list, T), scale += va_arg(list, int); \
        va_end(list); \
        for (T *p = all; p < all + count; p++) printf("%.1f ", scale * (SUM)); \
        return all[count - 1]; \
    } \
    static void try_##T(void) { \
        T v[11]; \
        for (int i = 0; i < 11; i++) v[i] = (T){ __VA_ARGS__ }; \
        T last = OTHER(T)(11, 0.5, v[0], v[1], v[2], v[3], v[4], v[5], 1, v[6], -2, v[7], 3, \
                          v[8], -4, v[9], 5, v[10], 6), *p = &last; \
        printf("%.1f\n", SUM); \
    }

#define THREE(T, A, B, C) \
    typedef struct { A a; B b; C c; } T; \
    FUNCTIONS(T, p->a + 3.0 * (long)p->b + 7.0 * p->c, -i, 200 + i, i - 50)
#define TWO(T, A, B) \
    typedef struct { A a; B b; } T; \
    FUNCTIONS(T, p->a + 3.0 * p->b, -i, 4000000000u + i)
#define TRY(T, ...) try_##T();

EACH(THREE)
PAIRS(TWO)

void OTHER(calls)(void);
void OWN(calls)(void) { EACH(TRY) PAIRS(TRY) }

#ifdef FIRST
int main(void) { OWN(calls)(), OTHER(calls)(); }
#endif
