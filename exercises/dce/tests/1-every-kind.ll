; Any instruction that only computes a value can go, in any block. So can a division that might
; be by zero: a program has no right to its undefined behaviour.
; CHECK-LABEL: @idle(
; CHECK-NOT: {{alloca|sdiv|fmul|phi|icmp|zext|select|getelementptr}}
define void @idle(i32 %a, i32 %b, double %x, ptr %p, i1 %which) {
entry:
  %slot = alloca i32
  %quotient = sdiv i32 %a, %b
  br i1 %which, label %side, label %join

side:
  %square = fmul double %x, %x
  br label %join

join:
  %either = phi i32 [ %a, %entry ], [ %b, %side ]
  %less = icmp slt i32 %a, %b
  %wide = zext i32 %a to i64
  %picked = select i1 %which, i32 %a, i32 %b
  %next = getelementptr i32, ptr %p, i64 1
  ret void
}

; So can the rarer kinds.
; CHECK-LABEL: @rare(
; CHECK-NEXT: ret void
define void @rare(double %x, i32 %a, <2 x i32> %v, { i32, i8 } %pair) {
  %minus = fneg double %x
  %small = fcmp olt double %x, 1.0
  %fixed = freeze i32 %a
  %lane = extractelement <2 x i32> %v, i32 0
  %filled = insertelement <2 x i32> %v, i32 %a, i32 1
  %turned = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 1, i32 0>
  %field = extractvalue { i32, i8 } %pair, 0
  %changed = insertvalue { i32, i8 } %pair, i32 %a, 0
  ret void
}
