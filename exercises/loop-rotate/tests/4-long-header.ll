declare i8 @next()
declare void @work()

; The header has more than 40 instructions: too many to copy for the sake of one jump.
; CHECK-LABEL: @long_header(
; CHECK: call i8 @next
; CHECK-NOT: call i8 @next
define void @long_header(i8 %key) {
entry:
  br label %header

header:
  %h0 = call i8 @next()
  %h1 = add i8 %h0, %key
  %h2 = xor i8 %h1, %key
  %h3 = add i8 %h2, %key
  %h4 = xor i8 %h3, %key
  %h5 = add i8 %h4, %key
  %h6 = xor i8 %h5, %key
  %h7 = add i8 %h6, %key
  %h8 = xor i8 %h7, %key
  %h9 = add i8 %h8, %key
  %h10 = xor i8 %h9, %key
  %h11 = add i8 %h10, %key
  %h12 = xor i8 %h11, %key
  %h13 = add i8 %h12, %key
  %h14 = xor i8 %h13, %key
  %h15 = add i8 %h14, %key
  %h16 = xor i8 %h15, %key
  %h17 = add i8 %h16, %key
  %h18 = xor i8 %h17, %key
  %h19 = add i8 %h18, %key
  %h20 = xor i8 %h19, %key
  %h21 = add i8 %h20, %key
  %h22 = xor i8 %h21, %key
  %h23 = add i8 %h22, %key
  %h24 = xor i8 %h23, %key
  %h25 = add i8 %h24, %key
  %h26 = xor i8 %h25, %key
  %h27 = add i8 %h26, %key
  %h28 = xor i8 %h27, %key
  %h29 = add i8 %h28, %key
  %h30 = xor i8 %h29, %key
  %h31 = add i8 %h30, %key
  %h32 = xor i8 %h31, %key
  %h33 = add i8 %h32, %key
  %h34 = xor i8 %h33, %key
  %h35 = add i8 %h34, %key
  %h36 = xor i8 %h35, %key
  %h37 = add i8 %h36, %key
  %h38 = xor i8 %h37, %key
  %h39 = add i8 %h38, %key
  %h40 = xor i8 %h39, %key
  %go = icmp sgt i8 %h40, 0
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}
