/* The source of results.ll, which is what `clang-22 -O0 -S -emit-llvm -fno-discard-value-names`
   makes of it, with only the functions and the metadata of the loops. */

void visit(int);

static int fibonacci(int n) {
  int a = 0, b = 1;
  for (int i = 0; i < n; i++) {
    int sum = a + b;
    a = b;
    b = sum;
  }
  return a;
}

int tenth_fibonacci(void) { return fibonacci(10); }

static int sign(int x) {
  if (x < 0) return -1;
  else if (x > 0) return 1;
  else return 0;
}

int sign_of_constant(void) { return sign(-7); }

int sum_of_numbers(int n) {
  int sum = 0;
  for (int i = 1; i <= n; i++) sum += i;
  return sum;
}

int sum_of_odd_numbers(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += 2 * i + 1;
  return sum;
}

int sum_of_squares(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += i * i;
  return sum;
}

int multiples(int x) {
  int sum = 0;
  for (int i = 0; i < 10; i++) {
    if (i % 2 == 0) sum += i * x;
    else sum += i;
  }
  return sum;
}

void below_the_root(void) {
  for (int x = 0; x * x < 10000; x++) visit(x);
}

void eight_calls(void) {
  for (int i = 0; i < 8; i++) visit(i * 500);
}

void hundred_calls(void) {
  for (int i = 0; i < 100; i++) visit(i * 500);
}

void idle(unsigned n, unsigned step) {
  for (unsigned i = 0; i != n; i += step) {}
}
