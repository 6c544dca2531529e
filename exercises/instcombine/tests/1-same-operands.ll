; A value minus itself is 0.
; CHECK-LABEL: @minus(
; CHECK: ret i8 0
define i8 @minus(i8 %x) {
  %r = sub i8 %x, %x
  ret i8 %r
}

; No bit differs from itself.
; CHECK-LABEL: @differs(
; CHECK: ret i64 0
define i64 @differs(i64 %x) {
  %r = xor i64 %x, %x
  ret i64 %r
}

; `and` and `or` of a value with itself give that value.
; CHECK-LABEL: @both(
; CHECK: ret i8 %x
define i8 @both(i8 %x) {
  %a = and i8 %x, %x
  %r = or i8 %a, %a
  ret i8 %r
}

; An integer is at least itself.
; CHECK-LABEL: @at_least(
; CHECK: ret i1 true
define i1 @at_least(i8 %x) {
  %r = icmp sge i8 %x, %x
  ret i1 %r
}

; An integer is not below itself.
; CHECK-LABEL: @below(
; CHECK: ret i1 false
define i1 @below(i8 %x) {
  %r = icmp ult i8 %x, %x
  ret i1 %r
}

; One identity uncovers the next.
; CHECK-LABEL: @cascade(
; CHECK: ret i8 %y
define i8 @cascade(i8 %x, i8 %y) {
  %a = mul i8 %x, 1
  %b = sub i8 %a, %x
  %r = add i8 %y, %b
  ret i8 %r
}

declare void @show(...)

; Every other predicate, with the same value on both sides.
; CHECK-LABEL: @every_predicate(
; CHECK: @show(i1 true, i1 true, i1 true, i1 true)
; CHECK: @show(i1 false, i1 false, i1 false, i1 false)
define void @every_predicate(i8 %x) {
  %eq = icmp eq i8 %x, %x
  %uge = icmp uge i8 %x, %x
  %ule = icmp ule i8 %x, %x
  %sle = icmp sle i8 %x, %x
  call void (...) @show(i1 %eq, i1 %uge, i1 %ule, i1 %sle)
  %ne = icmp ne i8 %x, %x
  %ugt = icmp ugt i8 %x, %x
  %sgt = icmp sgt i8 %x, %x
  %slt = icmp slt i8 %x, %x
  call void (...) @show(i1 %ne, i1 %ugt, i1 %sgt, i1 %slt)
  ret void
}

; The answer for vectors is a vector.
; HAZARD: vector
; CHECK-LABEL: @lanes(
; CHECK-NOT: {{icmp|sub}}
define void @lanes(<2 x i8> %x) {
  %a = icmp eq <2 x i8> %x, %x
  %b = sub <2 x i8> %x, %x
  call void (...) @show(<2 x i1> %a, <2 x i8> %b)
  ret void
}

; These are neither 0 nor `%x`. And in one bit, `x + x` is no shift by 1.
; HAZARD: width
; CHECK-LABEL: @no_identity(
define void @no_identity(i8 %x, i1 %bit) {
  %a = add i8 %x, %x
  %b = mul i8 %x, %x
  %c = shl i8 %x, %x
  %d = add i1 %bit, %bit
  call void (...) @show(i8 %a, i8 %b, i8 %c, i1 %d)
  ret void
}
