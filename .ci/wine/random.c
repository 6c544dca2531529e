// bcryptprimitives.dll, from which Rust's standard library takes random bytes. Wine 8 lacks it.

// RtlGenRandom
__declspec(dllimport) unsigned char SystemFunction036(void *bytes, unsigned count);

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
  return SystemFunction036(bytes, count);
}
