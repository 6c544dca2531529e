; A mask keeps an index within its array, even after 1 is added.
; CHECK-LABEL: @masked(
; CHECK: ret i1 true
define i1 @masked(i32 %x) {
  %low = and i32 %x, 15
  %index = add i32 %low, 1
  %inside = icmp ule i32 %index, 16
  ret i1 %inside
}

; So does a remainder.
; CHECK-LABEL: @remainder(
; CHECK: ret i1 true
define i1 @remainder(i32 %x) {
  %index = urem i32 %x, 10
  %inside = icmp ult i32 %index, 10
  ret i1 %inside
}

; And a shift.
; CHECK-LABEL: @top_byte(
; CHECK: ret i1 true
define i1 @top_byte(i32 %x) {
  %index = lshr i32 %x, 24
  %inside = icmp ult i32 %index, 256
  ret i1 %inside
}

; The mask may be on either side.
; CHECK-LABEL: @mask_first(
; CHECK: ret i1 true
define i1 @mask_first(i32 %x) {
  %index = and i32 15, %x
  %inside = icmp ult i32 %index, 16
  ret i1 %inside
}

; Once the comparison is decided, all the arithmetic that served only it goes.
; CHECK-LABEL: @cleaned_up(
; CHECK-NEXT: ret i1 true
define i1 @cleaned_up(i8 %x, i1 %which) {
  %low = and i8 %x, 7
  %a = zext i8 %low to i32
  %b = select i1 %which, i32 1, i32 2
  %index = add i32 %a, %b
  %limit = select i1 %which, i32 10, i32 20
  %inside = icmp ult i32 %index, %limit
  ret i1 %inside
}
