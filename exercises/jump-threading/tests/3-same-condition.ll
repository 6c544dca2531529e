declare void @work(i8)

; `if (c) …; if (c) …;` needs to ask only once.
; CHECK-LABEL: @twice(
; CHECK: br i1
; CHECK-NOT: br i1
define void @twice(i1 %c) {
entry:
  br i1 %c, label %first, label %join

first:
  call void @work(i8 1)
  br label %join

join:
  br i1 %c, label %second, label %done

second:
  call void @work(i8 2)
  br label %done

done:
  ret void
}

; The branch that tells is two edges back, and %c came out false there. That on %d says nothing.
; CHECK-LABEL: @further_back(
; CHECK-COUNT-2: br i1
; CHECK-NOT: br i1
define i8 @further_back(i1 %c, i1 %d) {
entry:
  br i1 %c, label %no, label %middle

middle:
  call void @work(i8 1)
  br i1 %d, label %ask, label %no

ask:
  br i1 %c, label %never, label %yes

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}
