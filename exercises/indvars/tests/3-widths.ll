; A wide sum of a narrow counter.
; CHECK-LABEL: @wide(
; CHECK-NOT: br i1
define i64 @wide(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i64 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %term = zext i8 %i to i64
  %total = add i64 %sum, %term
  %next = add nuw i8 %i, 1
  br label %loop

done:
  ret i64 %sum
}

; A narrow sum of a wide counter. Bit 8 of the count still matters.
; HAZARD: width
; CHECK-LABEL: @narrow(
; CHECK-NOT: br i1
define i8 @narrow(i9 %n) {
entry:
  br label %loop

loop:
  %i = phi i9 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i9 %i, %n
  br i1 %more, label %body, label %done

body:
  %term = trunc i9 %i to i8
  %total = add i8 %sum, %term
  %next = add i9 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; In one bit, the odd part of 3! is 1.
; HAZARD: width
; CHECK-LABEL: @parity(
; CHECK-NOT: br i1
define i1 @parity(i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %a = phi i1 [ false, %entry ], [ %a.next, %loop ]
  %b = phi i1 [ false, %entry ], [ %b.next, %loop ]
  %c = phi i1 [ false, %entry ], [ %c.next, %loop ]
  %a.next = add i1 %a, %b
  %b.next = add i1 %b, %c
  %c.next = add i1 %c, true
  %next = add i4 %i, 1
  %more = icmp ne i4 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i1 %a
}

; There is just one bit to spare.
; HAZARD: width
; CHECK-LABEL: @nearly_widest(
; CHECK-NOT: br i1
define i127 @nearly_widest(i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %a = phi i127 [ 0, %entry ], [ %a.next, %loop ]
  %b = phi i127 [ 0, %entry ], [ %b.next, %loop ]
  %a.next = add i127 %a, %b
  %b.next = add i127 %b, 1
  %next = add i4 %i, 1
  %more = icmp ne i4 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i127 %a
}
