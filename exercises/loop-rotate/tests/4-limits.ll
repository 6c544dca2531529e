; BEYOND-LLVM: it weighs a header by its cost, and has no lower limit for `optsize`.

declare i1 @more()
declare void @work()

; In a function that is meant to be small, the limit is 3. The branch counts, and the phis do not.
; CHECK-LABEL: @just_short(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define i8 @just_short(ptr %p) optsize {
entry:
  br label %header

header:
  %a = phi i8 [ 0, %entry ], [ %b, %body ]
  %b = phi i8 [ 1, %entry ], [ %a, %body ]
  store i8 %a, ptr %p
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret i8 %b
}

; This header is one instruction longer.
; CHECK-LABEL: @just_long(
; CHECK: call i1 @more
; CHECK-NOT: call i1 @more
define void @just_long(ptr %p, ptr %q) optsize {
entry:
  br label %header

header:
  store i8 1, ptr %p
  store i8 2, ptr %q
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}
