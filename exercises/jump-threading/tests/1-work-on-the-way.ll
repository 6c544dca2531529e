declare void @work(i8)
declare i8 @ask()

; From %fail the status is known, and from %try it is not. The call in %join happens either way.
; CHECK-LABEL: @status(
; CHECK-COUNT-2: call void @work
define i8 @status(i1 %which) {
entry:
  br i1 %which, label %try, label %join

try:
  %answer = call i8 @ask()
  br label %join

join:
  %status = phi i8 [ %answer, %try ], [ -1, %entry ]
  %code = add i8 %status, 10
  call void @work(i8 %code)
  %failed = icmp slt i8 %status, 0
  br i1 %failed, label %done, label %good

good:
  br label %done

done:
  %result = phi i8 [ %code, %join ], [ 0, %good ]
  ret i8 %result
}

; Two predecessors share a copy, and each brings its own values. Both phis of %done need an entry.
; CHECK-LABEL: @shared_copy(
define i8 @shared_copy(i2 %which, i1 %unknown) {
entry:
  switch i2 %which, label %join [
    i2 0, label %left
    i2 1, label %right
  ]

left:
  br label %join

right:
  br label %join

join:
  %go = phi i1 [ %unknown, %entry ], [ true, %left ], [ true, %right ]
  %n = phi i8 [ 1, %entry ], [ 2, %left ], [ 3, %right ]
  %twice = add i8 %n, %n
  %less = sub i8 %twice, 1
  br i1 %go, label %done, label %other

other:
  call void @work(i8 0)
  br label %done

done:
  %a = phi i8 [ %less, %join ], [ 0, %other ]
  %b = phi i8 [ 64, %join ], [ 32, %other ]
  %sum = add i8 %a, %b
  ret i8 %sum
}

; Nothing uses these accesses, but the copy must make them too, as they are and in their order.
; HAZARD: volatile, atomic
; CHECK-LABEL: @watched(
define i8 @watched(i1 %which, i1 %unknown, ptr %p) {
entry:
  br i1 %which, label %sure, label %join

sure:
  br label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ]
  %first = load volatile i8, ptr %p
  %second = load atomic i8, ptr %p acquire, align 1
  store i8 7, ptr %p
  br i1 %go, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

declare void @check(i1) memory(none)

; This call writes nothing. Yet it may throw or never return, so no path may skip it.
; HAZARD: unwind, no-return
; CHECK-LABEL: @checked(
define i8 @checked(i1 %which, i1 %unknown) {
entry:
  br i1 %which, label %sure, label %join

sure:
  br label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ]
  call void @check(i1 %which)
  br i1 %go, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}
