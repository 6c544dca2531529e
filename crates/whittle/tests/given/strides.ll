target triple = "x86_64-unknown-linux-gnu"
@in = global [41 x i32] [i32 0, i32 1, i32 4, i32 9, i32 16, i32 25, i32 36, i32 49, i32 64, i32 81, i32 3, i32 24, i32 47, i32 72, i32 2, i32 31, i32 62, i32 95, i32 33, i32 70, i32 12, i32 53, i32 96, i32 44, i32 91, i32 43, i32 94, i32 50, i32 8, i32 65, i32 27, i32 88, i32 54, i32 22, i32 89, i32 61, i32 35, i32 11, i32 86, i32 66, i32 48]
@out = global [41 x i32] zeroinitializer

; CHECK-LABEL: @every_second(
; CHECK: load <32 x i32>
define i32 @every_second() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %twice = shl i64 %i, 1
  %index = add i64 %twice, 2
  %p = getelementptr i32, ptr @in, i64 %index
  %x = load i32, ptr %p, align 4
  %q = getelementptr i32, ptr @out, i64 %i
  %y = load i32, ptr %q, align 4
  %z = xor i32 %x, %y
  store i32 %z, ptr %q, align 4
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @every_third(
; CHECK: fmul <4 x double>
define i32 @every_third() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %index = mul i64 %i, 3
  %p = getelementptr double, ptr @in, i64 %index
  %x = load double, ptr %p, align 4
  %q = getelementptr double, ptr @out, i64 %i
  %y = load double, ptr %q, align 4
  %z = fmul double %x, %y
  store double %z, ptr %q, align 4
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 7
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @still(
; CHECK: vector.checks:
; CHECK: shufflevector
define i32 @still(i64 noundef %k) {
entry:
  %index = and i64 %k, 31
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @in, i64 %index
  %x = load i32, ptr %p, align 4
  %q = getelementptr i32, ptr @in, i64 %i
  %y = load i32, ptr %q, align 4
  %z = xor i32 %x, %y
  store i32 %z, ptr %q, align 4
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @within_one_array(
; CHECK: vector.checks:
define i32 @within_one_array(i4 noundef %k) {
entry:
  %offset = zext i4 %k to i64
  %start = getelementptr i32, ptr @in, i64 %offset
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %index = shl i64 %i, 1
  %p = getelementptr i32, ptr @in, i64 %index
  %x = load i32, ptr %p, align 4
  %q = getelementptr i32, ptr %start, i64 %i
  %y = load i32, ptr %q, align 4
  %z = xor i32 %x, %y
  store i32 %z, ptr %q, align 4
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
