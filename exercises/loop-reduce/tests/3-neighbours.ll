target triple = "riscv64-unknown-linux-gnu"

; `a[i]`, `a[i + 1]` and `a[i + 2]` share one sum.
; CHECK-LABEL: @smooth(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @smooth(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %left = getelementptr i32, ptr %a, i64 %i
  %j = add i64 %i, 2
  %right = getelementptr i32, ptr %a, i64 %j
  %k = add i64 %i, 1
  %middle = getelementptr i32, ptr %a, i64 %k
  %x = load i32, ptr %left
  %y = load i32, ptr %right
  %sum = add i32 %x, %y
  store i32 %sum, ptr %middle
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Two arrays are no constant apart.
; CHECK-LABEL: @copy(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define void @copy(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Products make a family too. These are constants apart in both directions, by more than 64 bits.
; HAZARD: offset, width
; CHECK-LABEL: @products(
define void @products(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %loop ]
  %far = mul i128 %i, 500
  %above = add i128 %far, 1267650600228229401496703205376
  %below = add i128 %far, -3
  store volatile i128 %far, ptr %p
  store volatile i128 %above, ptr %p
  store volatile i128 %below, ptr %p
  %next = add i128 %i, 1
  %more = icmp ne i128 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; These start at one place, but have different steps. The third is no constant away from the first.
; CHECK-LABEL: @strangers(
define void @strangers(ptr %a, i1 %c) {
entry:
  %k = select i1 %c, i64 20, i64 30
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %slow = getelementptr i16, ptr %a, i64 %i
  %fast = getelementptr i32, ptr %a, i64 %i
  %aside = getelementptr i16, ptr %slow, i64 %k
  store i16 1, ptr %slow
  store i32 2, ptr %fast
  store i16 3, ptr %aside
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Every member is computed from the one sum.
; CHECK-LABEL: @all_members(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @all_members(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %far = mul i64 %i, 500
  %j = add i64 %i, -1
  %before = mul i64 %j, 500
  store volatile i64 %far, ptr %p
  store volatile i64 %before, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
