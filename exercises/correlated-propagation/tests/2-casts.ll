; A byte that is widened with zeros is below 256.
; CHECK-LABEL: @byte(
; CHECK: ret i1 true
define i1 @byte(i8 %x) {
  %wide = zext i8 %x to i32
  %fits = icmp slt i32 %wide, 256
  ret i1 %fits
}

; One that is widened with its sign is at least -128.
; CHECK-LABEL: @signed_byte(
; CHECK: ret i1 false
define i1 @signed_byte(i8 %x) {
  %wide = sext i8 %x to i32
  %low = icmp slt i32 %wide, -128
  ret i1 %low
}

; 200 and 300 become -56 and 44.
; CHECK-LABEL: @cut(
define i1 @cut(i1 %which) {
  %n = select i1 %which, i16 200, i16 300
  %narrow = trunc i16 %n to i8
  %large = icmp ugt i8 %narrow, 100
  ret i1 %large
}

declare void @show(...)

; Both ends of each range can be reached.
; HAZARD: signedness
; CHECK-LABEL: @ends(
define void @ends(i8 %x) {
  %zeros = zext i8 %x to i16
  %top = icmp eq i16 %zeros, 255
  %bottom = icmp eq i16 %zeros, 0
  %signs = sext i8 %x to i16
  %lowest = icmp eq i16 %signs, -128
  %highest = icmp eq i16 %signs, 127
  call void (...) @show(i1 %top, i1 %bottom, i1 %lowest, i1 %highest)
  ret void
}

; 0 and 258 become 0 and 2, but what lies between them may become anything.
; CHECK-LABEL: @cut_between(
define i1 @cut_between(i8 %x) {
  %wide = zext i8 %x to i16
  %small = icmp eq i8 %x, 0
  %n = select i1 %small, i16 258, i16 %wide
  %narrow = trunc i16 %n to i8
  %large = icmp ugt i8 %narrow, 100
  ret i1 %large
}

; These bounds fit the narrow type, and so are kept.
; CHECK-LABEL: @cut_fits(
; CHECK: ret i1 true
define i1 @cut_fits(i1 %which) {
  %n = select i1 %which, i16 3, i16 7
  %narrow = trunc i16 %n to i8
  %small = icmp ult i8 %narrow, 8
  ret i1 %small
}

; With its sign, `true` is -1.
; HAZARD: width
; CHECK-LABEL: @one_bit(
define i1 @one_bit(i1 %x) {
  %wide = sext i1 %x to i128
  %negative = icmp slt i128 %wide, 0
  ret i1 %negative
}
