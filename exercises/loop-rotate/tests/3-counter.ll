; A `for` loop, which may make no trip, one, or many.
; CHECK-LABEL: @sum(
; CHECK: icmp
; CHECK: mul
; CHECK: icmp
define i8 @sum(i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 7, %entry ], [ %more, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %square = mul i8 %i, %i
  %more = add i8 %sum, %square
  %next = add nsw i8 %i, 1
  br label %header

done:
  ret i8 %sum
}

; This counter wraps around on its way to the limit.
; HAZARD: wrapping-counter
; CHECK-LABEL: @wraps(
; CHECK: icmp
; CHECK: xor
; CHECK: icmp
define i8 @wraps(i8 %to) {
entry:
  br label %header

header:
  %i = phi i8 [ -6, %entry ], [ %next, %body ]
  %mix = phi i8 [ 0, %entry ], [ %mixed, %body ]
  %go = icmp ne i8 %i, %to
  br i1 %go, label %body, label %done

body:
  %mixed = xor i8 %mix, %i
  %next = add i8 %i, 3
  br label %header

done:
  ret i8 %mix
}

; The header's values are read far from the start of the body: by a phi, by a branch, and inside a
; cycle with two ways in.
; HAZARD: irreducible
; CHECK-LABEL: @far_uses(
define i8 @far_uses(i3 %n) {
entry:
  br label %header

header:
  %i = phi i3 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i8 [ 1, %entry ], [ %more, %latch ]
  %odd = trunc i3 %i to i1
  %go = icmp ult i3 %i, %n
  br i1 %go, label %body, label %done

body:
  br i1 %odd, label %left, label %right

left:
  %triple = mul i8 %sum, 3
  br label %right

right:
  %part = phi i8 [ %sum, %body ], [ %triple, %left ]
  %again = phi i1 [ %go, %body ], [ false, %left ]
  br i1 %again, label %left, label %latch

latch:
  %more = add i8 %part, 1
  %next = add i3 %i, 1
  br label %header

done:
  ret i8 %sum
}

; A new phi has the type of its value, whatever that is.
; HAZARD: vector, aggregate
; CHECK-LABEL: @types(
define void @types(ptr %p, i3 %n) {
entry:
  br label %header

header:
  %i = phi i3 [ 0, %entry ], [ %next, %body ]
  %v = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ %w, %body ]
  %s = phi { i8, i8 } [ zeroinitializer, %entry ], [ %t, %body ]
  %go = icmp ult i3 %i, %n
  br i1 %go, label %body, label %done

body:
  %w = add <2 x i8> %v, %v
  %lane = extractelement <2 x i8> %w, i32 1
  %old = extractvalue { i8, i8 } %s, 0
  store i8 %old, ptr %p
  %t = insertvalue { i8, i8 } %s, i8 %lane, 0
  %next = add i3 %i, 1
  br label %header

done:
  ret void
}

; Two loops in a row, of which the second starts from what the first one leaves.
; CHECK-LABEL: @in_a_row(
; CHECK: lshr
; CHECK: icmp ugt
; CHECK: add
; CHECK: icmp ult
define i8 @in_a_row(ptr %p, i8 %n) {
entry:
  br label %first

first:
  %x = phi i8 [ %n, %entry ], [ %half, %halve ]
  %big = icmp ugt i8 %x, 9
  br i1 %big, label %halve, label %second

halve:
  %half = lshr i8 %x, 1
  store i8 %half, ptr %p
  br label %first

second:
  %y = phi i8 [ %x, %first ], [ %more, %grow ]
  %small = icmp ult i8 %y, 7
  br i1 %small, label %grow, label %done

grow:
  %more = add i8 %y, 3
  store i8 %more, ptr %p
  br label %second

done:
  ret i8 %y
}
