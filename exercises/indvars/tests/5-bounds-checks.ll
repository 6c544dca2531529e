declare void @use(i32)

; The counter stays from 0 to 10, so one test always holds and the other never does.
; CHECK-LABEL: @checked(
; CHECK: call void @use
; CHECK-NOT: icmp
define void @checked() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  call void @use(i32 %i)
  %inside = icmp ult i32 %i, 16
  %negative = icmp slt i32 %i, 0
  %a = select i1 %inside, i32 1, i32 2
  %b = select i1 %negative, i32 3, i32 %a
  call void @use(i32 %b)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; This test holds in some rounds and not in others.
; CHECK-LABEL: @halfway(
define void @halfway() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  %early = icmp ult i32 %i, 5
  %a = zext i1 %early to i32
  call void @use(i32 %a)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; The counter may be on the right.
; CHECK-LABEL: @mirrored(
; CHECK: call void @use
; CHECK-NOT: icmp
define void @mirrored() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  call void @use(i32 %i)
  %inside = icmp ugt i32 16, %i
  %inside.bit = zext i1 %inside to i32
  call void @use(i32 %inside.bit)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; Each of these comes out otherwise in just one round: the first or the last.
; CHECK-LABEL: @ends(
define void @ends() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %first = icmp sle i32 %i, 0
  %first.bit = zext i1 %first to i32
  call void @use(i32 %first.bit)
  %last = icmp sge i32 %i, 10
  %last.bit = zext i1 %last to i32
  call void @use(i32 %last.bit)
  %other = icmp ne i32 %i, 10
  %other.bit = zext i1 %other to i32
  call void @use(i32 %other.bit)
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; The counter passes from -1 to 0, where it wraps if read as unsigned.
; HAZARD: signedness
; CHECK-LABEL: @through_zero(
define void @through_zero() {
entry:
  br label %loop

loop:
  %i = phi i32 [ -3, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  %large = icmp ugt i32 %i, 20
  %large.bit = zext i1 %large to i32
  call void @use(i32 %large.bit)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; A comparison of vectors has no formula.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define void @lanes(ptr %p, <2 x i32> %v) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  %bound = insertelement <2 x i32> %v, i32 %i, i32 0
  %less = icmp ult <2 x i32> %bound, <i32 16, i32 16>
  %bits = zext <2 x i1> %less to <2 x i8>
  store <2 x i8> %bits, ptr %p
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}
