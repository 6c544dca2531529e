; %i looks like 0 on the first visit, and %double like 2. Both must be lowered again.
define i8 @counter(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %double = shl i8 %next, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %double
}

declare void @show(i8, i8, i8)

; When %i stops being 0, each of its users must be visited again, and so must theirs.
; CHECK-LABEL: @many_users(
define void @many_users() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %triple = mul i8 %i, 3
  %flipped = xor i8 %i, -1
  %later = sub i8 10, %triple
  call void @show(i8 %triple, i8 %flipped, i8 %later)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; This cycle has two ways in, and each brings another constant.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %which) {
entry:
  br i1 %which, label %ping, label %pong
ping:
  %a = phi i8 [ 1, %entry ], [ %b, %pong ]
  br i1 %which, label %pong, label %done
pong:
  %b = phi i8 [ 2, %entry ], [ %a, %ping ]
  br i1 %which, label %done, label %ping
done:
  %n = phi i8 [ %a, %ping ], [ %b, %pong ]
  ret i8 %n
}
