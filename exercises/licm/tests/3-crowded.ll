@g = global i8 1

; This loop has more accesses than `MOST_ACCESSES`. A pass that gives up must leave the load in it.
; CHECK-LABEL: @crowded(
define i8 @crowded() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = load i8, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g  store i8 2, ptr @g
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}
