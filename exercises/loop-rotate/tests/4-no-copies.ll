; BEYOND-LLVM: it copies both of these headers.

declare void @checkpoint() returns_twice
declare i1 @more()
declare void @work()
declare void @fill(ptr)

; A call that returns twice must stay the only one, wherever in the header it stands.
; HAZARD: returns-twice
; CHECK-LABEL: @comes_back(
; CHECK: call void @checkpoint
; CHECK-NOT: call void @checkpoint
define void @comes_back() {
entry:
  br label %header

header:
  %go = call i1 @more()
  call void @checkpoint()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}

; `can_copy` refuses an `alloca`: a lifetime marker could not name a phi of two.
; HAZARD: late-alloca
; CHECK-LABEL: @slot(
; CHECK: alloca
; CHECK-NOT: alloca
define void @slot() {
entry:
  br label %header

header:
  %slot = alloca i8
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @fill(ptr %slot)
  br label %header

done:
  ret void
}
