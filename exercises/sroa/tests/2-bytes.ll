; rustc gives a slot no type but its size. Here two variables live in one, across a branch.
; CHECK-LABEL: @untyped(
; CHECK-NOT: {{alloca|load|store}}
define i32 @untyped(i32 %a, i32 %b, i1 %c) {
entry:
  %pair = alloca [4096 x i8], align 4
  %far = getelementptr inbounds i8, ptr %pair, i64 4000
  store i32 %a, ptr %pair
  store i32 %b, ptr %far
  br i1 %c, label %then, label %join

then:
  store i32 0, ptr %far
  br label %join

join:
  %x = load i32, ptr %pair
  %y = load i32, ptr %far
  %gap = sub i32 %x, %y
  ret i32 %gap
}

; Accesses outside the slot are undefined, but these run only if %never is true.
; HAZARD: offset
; CHECK-LABEL: @out_of_bounds(
define i8 @out_of_bounds(i1 %never, i8 %x) {
entry:
  %under = alloca [2 x i8]
  %over = alloca [2 x i8]
  store i8 %x, ptr %under
  store i8 1, ptr %over
  br i1 %never, label %wild, label %done

wild:
  %before = getelementptr i8, ptr %under, i64 -1
  store i16 0, ptr %before, align 1
  %after = getelementptr i8, ptr %over, i64 9223372036854775807
  store i16 0, ptr %after, align 1
  br label %done

done:
  %a = load i8, ptr %under
  %b = load i8, ptr %over
  %sum = add i8 %a, %b
  ret i8 %sum
}

; A slot that is made in a loop is split like any other. %island never runs, but uses it too.
; HAZARD: late-alloca, unreachable
; CHECK-LABEL: @each_trip(
define i8 @each_trip(i2 %n) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %pair = alloca [2 x i8]
  %second = getelementptr i8, ptr %pair, i64 1
  %wide = zext i2 %i to i8
  store i8 %wide, ptr %pair
  store i8 9, ptr %second
  %x = load i8, ptr %pair
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

island:
  %lost = load i8, ptr %second
  ret i8 %lost

done:
  ret i8 %x
}
