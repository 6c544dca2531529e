target triple = "x86_64-unknown-linux-gnu"

@format = private constant [4 x i8] c"%u\0A\00"
@memory = internal global [3000 x i32] zeroinitializer

declare i32 @printf(ptr, ...)

; A whole program, in which no arrays are too close: one gap is small but negative, and the others
; are large, each way round. So every check must let the vector loop run, or the budget is missed.
; CHECK-LABEL: @main(
define i32 @main() {
entry:
  %second = getelementptr i32, ptr @memory, i64 1
  %far = getelementptr i32, ptr @memory, i64 1500
  call void @increment(ptr @memory, ptr %second)
  call void @increment(ptr %far, ptr @memory)
  call void @widen(ptr @memory, ptr %far)
  call void @widen(ptr %far, ptr @memory)
  %x = load i32, ptr %far
  call i32 (ptr, ...) @printf(ptr @format, i32 %x)
  ret i32 0
}

; The steps are equal.
define internal void @increment(ptr %out, ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 1024
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The steps differ.
define internal void @widen(ptr %out, ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = zext i16 %x to i32
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 1024
  br i1 %go, label %loop, label %done

done:
  ret void
}
