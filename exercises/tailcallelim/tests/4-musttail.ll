define internal i8 @finish(i8 %n) {
  ret i8 %n
}

; The sum so far would have to be added between the `musttail` call and its `ret`.
define i8 @hands_over(i8 %n) {
entry:
  %half = lshr i8 %n, 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %test

test:
  %bit = trunc i8 %n to i1
  br i1 %bit, label %odd, label %even

odd:
  %rest = call i8 @hands_over(i8 %half)
  %more = add i8 %rest, 1
  br label %join

join:
  br label %done

even:
  %last = musttail call i8 @finish(i8 %n)
  ret i8 %last

done:
  %result = phi i8 [ 3, %entry ], [ %more, %join ]
  ret i8 %result
}
