; A parent is the next loop out, and not the outermost.
; CHECK-LABEL: @deep:
; CHECK: parent(%middle) = %outer
; CHECK: parent(%inner) = %middle
define void @deep(i1 %a, i1 %b, i1 %c) {
entry:
  br label %outer

outer:
  br i1 %a, label %middle, label %done

middle:
  br i1 %b, label %inner, label %next

inner:
  br i1 %c, label %inner, label %step

step:
  br label %middle

next:
  br label %outer

done:
  ret void
}

; %body is a latch of all three loops, so the search for %outer lands in the innermost one first.
; CHECK-LABEL: @leap:
; CHECK: latches(%outer) = %body
; CHECK: parent(%middle) = %outer
; CHECK: parent(%inner) = %middle
define void @leap(i1 %a, i8 %n) {
entry:
  br label %outer

outer:
  br i1 %a, label %middle, label %done

middle:
  br label %inner

inner:
  br label %body

body:
  switch i8 %n, label %inner [
    i8 0, label %middle
    i8 1, label %outer
  ]

done:
  ret void
}

; The text has the outermost loop last. From %fourth an edge goes straight back to %first.
; CHECK-LABEL: @four_deep:
; CHECK-DAG: parent(%fourth) = %third
; CHECK-DAG: parent(%third) = %second
; CHECK-DAG: parent(%second) = %first
define void @four_deep(i2 %key) {
entry:
  br label %first

fourth:
  switch i2 %key, label %fourth [
    i2 0, label %first
    i2 1, label %second
    i2 2, label %third
  ]

third:
  br label %fourth

second:
  br label %third

first:
  br label %second
}

; %body leaves three loops at once. What stands for it is %second, the outermost of those.
; HAZARD: several-exits
; CHECK-LABEL: @long_leap:
; CHECK-DAG: parent(%second) = %first
; CHECK-DAG: parent(%third) = %second
; CHECK-DAG: parent(%fourth) = %third
define void @long_leap(i1 %a, i1 %b, i1 %c) {
entry:
  br label %first

first:
  br label %second

second:
  br label %third

third:
  br i1 %a, label %fourth, label %second.latch

fourth:
  br i1 %b, label %body, label %third.latch

body:
  br i1 %c, label %fourth.latch, label %first

fourth.latch:
  br label %fourth

third.latch:
  br label %third

second.latch:
  br label %second
}
