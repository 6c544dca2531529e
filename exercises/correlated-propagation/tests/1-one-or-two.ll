declare void @complain()

; %n is 1 or 2, and so never negative. The branch that asks goes, and the variable with it.
; CHECK-LABEL: @one_or_two(
; CHECK-NOT: {{phi|select|icmp}}
define void @one_or_two(i1 %which) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %n = phi i8 [ 1, %entry ], [ 2, %other ]
  %negative = icmp slt i8 %n, 0
  br i1 %negative, label %bad, label %done

bad:
  call void @complain()
  br label %done

done:
  ret void
}

; Every value of a phi counts, and the large one is in the middle.
; CHECK-LABEL: @three_values(
define i1 @three_values(i8 %key) {
entry:
  switch i8 %key, label %join [
    i8 1, label %one
    i8 2, label %two
  ]
one:
  br label %join
two:
  br label %join
join:
  %a = phi i8 [ 1, %entry ], [ 50, %one ], [ 2, %two ]
  %b = phi i8 [ 1, %entry ], [ 2, %one ], [ 50, %two ]
  %a.small = icmp ult i8 %a, 10
  %b.small = icmp ult i8 %b, 10
  %both = and i1 %a.small, %b.small
  ret i1 %both
}

; Nothing arrives from a block that never runs. The pass must survive what is in it.
; HAZARD: unreachable
; CHECK-LABEL: @stranded(
define i1 @stranded(i8 %x) {
entry:
  br label %join
island:
  %self = add i8 %self, 1
  br label %join
join:
  %n = phi i8 [ %x, %entry ], [ %self, %island ]
  %small = icmp ult i8 %n, 10
  ret i1 %small
}

declare i8 @ask()

; The comparison is decided, and what fed it is unused. The call and the loads stay even so.
; HAZARD: volatile, atomic
; CHECK-LABEL: @effects_stay(
define i1 @effects_stay(ptr %port) {
  %answer = call i8 @ask()
  %status = load volatile i8, ptr %port
  %never = icmp ult i8 %answer, 0
  %ready = load atomic i8, ptr %port acquire, align 1
  %always = icmp ule i8 %ready, -1
  %also = icmp uge i8 %status, 0
  call void @note(i1 %also)
  %both = xor i1 %never, %always
  ret i1 %both
}

; Each phi gets its ranges, in each block that %entry leads to. The call is not in the way.
; CHECK-LABEL: @every_phi(
; CHECK-NOT: icmp
define i1 @every_phi(i1 %which, i8 %x) {
entry:
  br i1 %which, label %first, label %second
first:
  %a = phi i8 [ 1, %entry ]
  %a.small = icmp ult i8 %a, 5
  call void @note(i1 %a.small)
  br label %second
second:
  %any = phi i8 [ %x, %entry ], [ 0, %first ]
  %b = phi i8 [ 2, %entry ], [ 3, %first ]
  call void (...) @show(i8 %any)
  %b.small = icmp ult i8 %b, 5
  ret i1 %b.small
}

declare void @note(i1)
declare void @show(...)

; Each branch on a decided value becomes a jump.
; CHECK-LABEL: @two_branches(
; CHECK-NOT: br i1
define void @two_branches(i1 %which) {
entry:
  %n = select i1 %which, i8 1, i8 2
  %negative = icmp slt i8 %n, 0
  br i1 %negative, label %bad, label %next
next:
  call void @note(i1 %which)
  br i1 %negative, label %bad, label %done
bad:
  call void @complain()
  br label %done
done:
  ret void
}
