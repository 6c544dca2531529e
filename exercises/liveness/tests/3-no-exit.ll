; No path leads from %spin to a `ret`, but %p and %x are live in it all the same.
; HAZARD: no-return
define i32 @stall(i32 %x, ptr %p) {
entry:
  %is_stuck = icmp eq i32 %x, 12345
  br i1 %is_stuck, label %spin, label %done

spin:
  store volatile i32 %x, ptr %p
  br label %wait

wait:
  store volatile i32 0, ptr %p
  br label %spin

done:
  ret i32 %x
}

define i32 @main() {
  %result = call i32 @stall(i32 3, ptr null)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
