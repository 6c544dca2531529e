; A cycle that can be entered at either block needs nothing special.
; HAZARD: irreducible
; CHECK-LABEL: @irreducible(
; CHECK-NOT: {{alloca|load|store}}
define i8 @irreducible(i1 %c, i8 %x) {
entry:
  %slot = alloca i8
  store i8 %x, ptr %slot
  br i1 %c, label %halve, label %test

halve:
  %old = load i8, ptr %slot
  %half = lshr i8 %old, 1
  store i8 %half, ptr %slot
  br label %test

test:
  %value = load i8, ptr %slot
  %large = icmp ugt i8 %value, 9
  br i1 %large, label %halve, label %done

done:
  ret i8 %value
}
