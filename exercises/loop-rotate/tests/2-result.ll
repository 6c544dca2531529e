declare i8 @next()
declare void @work()

; The value that ended the loop comes from the guard if there was no trip.
; CHECK-LABEL: @last_seen(
; CHECK: call i8 @next
; CHECK: call void @work
; CHECK: call i8 @next
define i8 @last_seen() {
entry:
  br label %header

header:
  %item = call i8 @next()
  %go = icmp sgt i8 %item, 0
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret i8 %item
}

; Every phi after the loop needs its entry, and so does one in the body.
; CHECK-LABEL: @many_phis(
define i8 @many_phis(ptr %p, i8 %k) {
entry:
  br label %header

header:
  %item = call i8 @next()
  %twice = add i8 %item, %item
  %go = icmp sgt i8 %item, 0
  br i1 %go, label %body, label %done

body:
  %same = phi i8 [ %item, %header ]
  store volatile i8 %same, ptr %p
  br label %header

done:
  %a = phi i8 [ %k, %header ]
  %b = phi i8 [ %item, %header ]
  %c = phi i8 [ %twice, %header ]
  %ab = xor i8 %a, %b
  %abc = sub i8 %ab, %c
  ret i8 %abc
}

; The exit is the first target, and what leaves is a phi of the header.
; CHECK-LABEL: @leaves_on_true(
define i8 @leaves_on_true(i8 %first) {
entry:
  br label %header

header:
  %item = phi i8 [ %first, %entry ], [ %later, %body ]
  %stop = icmp slt i8 %item, 1
  br i1 %stop, label %done, label %body

body:
  %later = call i8 @next()
  br label %header

done:
  ret i8 %item
}
