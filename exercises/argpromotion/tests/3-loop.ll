@level = global i8 0

; The store comes after both loads in the text, and before one of them the second time round.
define internal i8 @climb(ptr %p) {
entry:
  %start = load i8, ptr %p
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %now = load i8, ptr %p
  %higher = add i8 %now, 1
  store i8 %higher, ptr @level
  br i1 %again, label %loop, label %done

done:
  %gain = sub i8 %now, %start
  ret i8 %gain
}

define i8 @caller() {
  %gain = call i8 @climb(ptr @level)
  ret i8 %gain
}

; The store comes before the second load only by way of a cycle with two ways in.
; HAZARD: irreducible
define internal i8 @tangled(ptr %p, i1 %which) {
entry:
  %start = load i8, ptr %p
  br i1 %which, label %read, label %write

read:
  %again = phi i1 [ true, %entry ], [ false, %write ]
  %now = load i8, ptr %p
  br i1 %again, label %write, label %done

write:
  store i8 9, ptr @level
  br label %read

done:
  %gain = sub i8 %now, %start
  ret i8 %gain
}

define i8 @calls_tangled(i1 %which) {
  %result = call i8 @tangled(ptr @level, i1 %which)
  ret i8 %result
}
