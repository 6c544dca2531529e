; REGISTERS: 3

; While %index is live, each register passes from a pointer to what is loaded through it.
; Whichever %index takes, it has two values to evict.
define i32 @handover(ptr %p, ptr %q, ptr %r) {
  store volatile i32 1, ptr @sink
  store volatile i32 2, ptr @sink
  %index = load volatile i64, ptr @zero
  %in_p = getelementptr i32, ptr %p, i64 %index
  %a = load volatile i32, ptr %in_p
  %in_q = getelementptr i32, ptr %q, i64 %index
  %b = load volatile i32, ptr %in_q
  %in_r = getelementptr i32, ptr %r, i64 %index
  %c = load volatile i32, ptr %in_r
  store volatile i64 %index, ptr @zero
  store volatile i32 3, ptr @sink
  store volatile i32 4, ptr @sink
  store volatile i32 %c, ptr @sink
  store volatile i32 %b, ptr @sink
  ret i32 %a
}

@sink = internal global i32 0
@zero = internal global i64 0

define i32 @main() {
  %result = call i32 @handover(ptr @sink, ptr @zero, ptr @sink)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
