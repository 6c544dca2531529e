; The block %set does not mention %y, but %y must live through it.
define i32 @through(i32 %x, i32 %y) {
entry:
  %is_zero = icmp eq i32 %x, 0
  br i1 %is_zero, label %set, label %done

set:
  store volatile i32 1, ptr @flag
  br label %done

done:
  ret i32 %y
}

@flag = global i32 0

; %fail reaches no `ret`, but what it reads must live until it gets there.
; HAZARD: no-return
define i32 @checked(i32 %x, i32 %status) {
entry:
  %is_bad = icmp slt i32 %x, 0
  br i1 %is_bad, label %fail, label %done

fail:
  call void @exit(i32 %status)
  unreachable

done:
  ret i32 %x
}

declare void @exit(i32) noreturn

define i32 @main() {
  %first = call i32 @through(i32 0, i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @through(i32 1, i32 6)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
