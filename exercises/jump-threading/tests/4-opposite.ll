declare void @work(i8)

; `if (n > 0) …; if (n <= 0) …;` is an `if` with an `else`.
; CHECK-LABEL: @opposite(
; CHECK: br i1
; CHECK-NOT: br i1
define void @opposite(i32 %n) {
entry:
  %positive = icmp sgt i32 %n, 0
  br i1 %positive, label %first, label %join

first:
  call void @work(i8 1)
  br label %join

join:
  %rest = icmp sle i32 %n, 0
  br i1 %rest, label %second, label %done

second:
  call void @work(i8 2)
  br label %done

done:
  ret void
}

; The same, with the second test written as `n < 1`.
; CHECK-LABEL: @other_constant(
; CHECK: br i1
; CHECK-NOT: br i1
define void @other_constant(i32 %n) {
entry:
  %positive = icmp sgt i32 %n, 0
  br i1 %positive, label %first, label %join

first:
  call void @work(i8 1)
  br label %join

join:
  %rest = icmp slt i32 %n, 1
  br i1 %rest, label %second, label %done

second:
  call void @work(i8 2)
  br label %done

done:
  ret void
}

; The same comparison is made twice, by two instructions.
; CHECK-LABEL: @same_constant(
; CHECK: br i1
; CHECK-NOT: br i1
define void @same_constant(i32 %n) {
entry:
  %five = icmp eq i32 %n, 5
  br i1 %five, label %first, label %join

first:
  call void @work(i8 1)
  br label %join

join:
  %again = icmp eq i32 %n, 5
  br i1 %again, label %second, label %done

second:
  call void @work(i8 2)
  br label %done

done:
  ret void
}
