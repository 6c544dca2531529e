// The little of Microsoft's C runtime that Rust's programs are linked with, and that Wine's DLLs lack.

__declspec(dllimport) void exit(int status);
// A procedural macro has none.
__attribute__((weak)) int main(int argc, char **argv);

// Rust asks the system itself for the arguments.
void mainCRTStartup(void) { exit(main(0, 0)); }

int _DllMainCRTStartup(void *module, unsigned reason, void *reserved) { return 1; }

int _fltused;

// A panic is thrown as an exception of C++, whose type is told by its name alone.
void *type_info __asm__("??_7type_info@@6B@");

// Thread-local storage. The linker sorts sections by what follows the `$`.
__attribute__((section(".tls"))) char _tls_start;
__attribute__((section(".tls$ZZZ"))) char _tls_end;
__attribute__((section(".CRT$XLA"))) void *const before_callbacks = 0;
__attribute__((section(".CRT$XLZ"))) void *const after_callbacks = 0;
unsigned _tls_index;
const struct {
  const void *start, *end, *index, *callbacks;
  unsigned zeros, flags;
} _tls_used = {&_tls_start, &_tls_end, &_tls_index, &before_callbacks + 1};
