declare void @work(i8)

; %sum is used after the branch, where it may now come from either twin.
; CHECK-LABEL: @later(
; CHECK-NOT: phi i1 {{.*}}, [
define i8 @later(i1 %which, i1 %unknown, i8 %x) {
entry:
  br i1 %which, label %sure, label %join

sure:
  call void @work(i8 1)
  br label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ]
  %n = phi i8 [ 5, %sure ], [ %x, %entry ]
  %sum = add i8 %n, %x
  br i1 %go, label %yes, label %done

yes:
  call void @work(i8 %sum)
  br label %done

done:
  ret i8 %sum
}

; Every value needs mending, the phis too, and each of its uses. From %left and %right control goes
; different ways, so with the original there are three definitions.
; CHECK-LABEL: @three_twins(
define i8 @three_twins(i2 %which, i1 %unknown) {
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
  %go = phi i1 [ %unknown, %entry ], [ true, %left ], [ false, %right ]
  %n = phi i8 [ 1, %entry ], [ 2, %left ], [ 3, %right ]
  %more = add i8 %n, 10
  br i1 %go, label %yes, label %done

yes:
  call void @work(i8 %n)
  br label %done

done:
  %last = phi i8 [ %more, %yes ], [ 1, %join ]
  %square = mul i8 %more, %more
  %sum = add i8 %square, %last
  ret i8 %sum
}

; %island never runs. It uses a value of %join, leads back there, and has a value that uses itself.
; HAZARD: unreachable
; CHECK-LABEL: @stranded(
define i8 @stranded(i1 %which, i1 %unknown, i8 %x) {
entry:
  br i1 %which, label %sure, label %join

sure:
  br label %join

island:
  %self = xor i1 %self, true
  br i1 %self, label %island, label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ], [ %self, %island ]
  %n = phi i8 [ 5, %sure ], [ %x, %entry ], [ %sum, %island ]
  %sum = add i8 %n, 1
  br i1 %go, label %yes, label %no

yes:
  ret i8 %sum

no:
  ret i8 0
}
