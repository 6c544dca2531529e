; No register keeps a float through the call. After it, %x and %y should come back for the loop.
define double @settle(double %x, double %y, i32 %count) {
entry:
  %n = call i32 @twice(i32 %count)
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %level = phi double [ 0.0, %entry ], [ %raised, %loop ]
  %scaled = fmul double %level, %x
  %raised = fadd double %scaled, %y
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret double %raised
}

define i32 @twice(i32 %x) {
  %doubled = shl i32 %x, 1
  ret i32 %doubled
}

; Values of three classes come back after the call, each to a register that no other has then.
; HAZARD: vector
define void @three_classes(ptr %p, ptr %q, double %float) "target-features"="+avx2" {
entry:
  %vector = load <4 x i32>, ptr %p, align 1
  %wide = load <8 x i32>, ptr %q, align 1
  call i32 @twice(i32 1)
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr %p, i64 %i
  store <8 x i32> %wide, ptr %at, align 1
  store <4 x i32> %vector, ptr %at, align 1
  store double %float, ptr %at, align 1
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 2
  br i1 %more, label %loop, label %done

done:
  ret void
}

define i32 @main() {
  %result = call double @settle(double 0.5, double 3.0, i32 50)
  call i32 (ptr, ...) @printf(ptr @format, double %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

declare i32 @printf(ptr, ...)
