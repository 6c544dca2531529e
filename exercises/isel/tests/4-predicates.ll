@int = private constant [4 x i8] c"%d\0A\00"

; Equal. The jump reads the flags that `cmp` has set.
; CHECK-LABEL: @eq:
; CHECK-NOT: {{ set}}
define i32 @eq(i32 %a, i32 %b) {
entry:
  %holds = icmp eq i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Not equal.
; CHECK-LABEL: @ne:
; CHECK-NOT: {{ set}}
define i32 @ne(i32 %a, i32 %b) {
entry:
  %holds = icmp ne i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Unsigned `<`.
; HAZARD: signedness
; CHECK-LABEL: @ult:
; CHECK-NOT: {{ set}}
define i32 @ult(i32 %a, i32 %b) {
entry:
  %holds = icmp ult i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Unsigned `<=`.
; CHECK-LABEL: @ule:
; CHECK-NOT: {{ set}}
define i32 @ule(i32 %a, i32 %b) {
entry:
  %holds = icmp ule i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Unsigned `>`.
; CHECK-LABEL: @ugt:
; CHECK-NOT: {{ set}}
define i32 @ugt(i32 %a, i32 %b) {
entry:
  %holds = icmp ugt i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Unsigned `>=`.
; CHECK-LABEL: @uge:
; CHECK-NOT: {{ set}}
define i32 @uge(i32 %a, i32 %b) {
entry:
  %holds = icmp uge i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Signed `<`.
; CHECK-LABEL: @slt:
; CHECK-NOT: {{ set}}
define i32 @slt(i32 %a, i32 %b) {
entry:
  %holds = icmp slt i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Signed `<=`.
; CHECK-LABEL: @sle:
; CHECK-NOT: {{ set}}
define i32 @sle(i32 %a, i32 %b) {
entry:
  %holds = icmp sle i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Signed `>`.
; CHECK-LABEL: @sgt:
; CHECK-NOT: {{ set}}
define i32 @sgt(i32 %a, i32 %b) {
entry:
  %holds = icmp sgt i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; Signed `>=`.
; CHECK-LABEL: @sge:
; CHECK-NOT: {{ set}}
define i32 @sge(i32 %a, i32 %b) {
entry:
  %holds = icmp sge i32 %a, %b
  br i1 %holds, label %yes, label %no

yes:
  ret i32 1

no:
  ret i32 0
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @eq(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i32 @eq(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i32 @ne(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @ne(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  %r4 = call i32 @ult(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  %r5 = call i32 @ult(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r5)
  %r6 = call i32 @ule(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r6)
  %r7 = call i32 @ule(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r7)
  %r8 = call i32 @ugt(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r8)
  %r9 = call i32 @ugt(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r9)
  %r10 = call i32 @uge(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r10)
  %r11 = call i32 @uge(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r11)
  %r12 = call i32 @slt(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r12)
  %r13 = call i32 @slt(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r13)
  %r14 = call i32 @sle(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r14)
  %r15 = call i32 @sle(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r15)
  %r16 = call i32 @sgt(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r16)
  %r17 = call i32 @sgt(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r17)
  %r18 = call i32 @sge(i32 -1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r18)
  %r19 = call i32 @sge(i32 1, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r19)
  ret i32 0
}

declare i32 @printf(ptr, ...)
