// Exits with 0 if every variadic argument comes back as it was passed, and prints two lines.
#include <stdarg.h>

int vprintf(const char *, va_list);

typedef long long i64;
typedef int lanes __attribute__((vector_size(16)));
struct pair { i64 a, b; };
struct floats { float x, y, z; };
struct large { i64 a[5]; };

static int take(int rounds, double named, va_list list) {
  int wrong = named != 0.5;
  for (int i = 0; i < rounds; i++) {
    wrong |= va_arg(list, int) != 1;
    wrong |= va_arg(list, __int128) != (__int128)2 << 70;
    wrong |= va_arg(list, double) != 3;
    wrong |= va_arg(list, struct pair).b != 5;
    wrong |= va_arg(list, struct floats).z != 8;
    wrong |= va_arg(list, struct large).a[4] != 9;
    wrong |= va_arg(list, lanes)[3] != 13;
  }
  return wrong;
}

static struct large twice(int rounds, double named, ...) {
  va_list list, copy;
  va_start(list, named);
  va_copy(copy, list);
  struct large wrong = {{take(rounds, named, list) | take(rounds, named, copy)}};
  va_end(list);
  va_end(copy);
  return wrong;
}

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

#define ROUND 1, (__int128)2 << 70, 3.0, (struct pair){4, 5}, (struct floats){6, 7, 8}, \
  (struct large){{0, 0, 0, 0, 9}}, (lanes){10, 11, 12, 13}

int main(void) {
  say("%d %s %.1f\n", 1, "two", 3.0);
  say("%d %d %d %d %d %d %d %d %d %lld\n", 1, 2, 3, 4, 5, 6, 7, 8, 9, 1LL << 40);
  return twice(3, 0.5, ROUND, ROUND, ROUND).a[0];
}
