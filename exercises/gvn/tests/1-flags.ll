declare void @show(i8)

; The second sum may wrap, so the one that is kept cannot be `nsw`.
; HAZARD: flags
; CHECK-LABEL: @wraps(
; CHECK: add
; CHECK-NOT: add
define i8 @wraps(i8 %a, i8 %b, i1 %small) {
entry:
  %strict = add nsw i8 %a, %b
  br i1 %small, label %then, label %else

then:
  call void @show(i8 %strict)
  ret i8 0

else:
  %loose = add i8 %a, %b
  ret i8 %loose
}

declare void @show_all(...)

; Each of these has a flag that its twin lacks. The flags must not travel upward either.
; HAZARD: flags, poison
; CHECK-LABEL: @mixed(
define void @mixed(i2 %a, i2 %b) {
  %sum1 = add nsw i2 %a, %b
  %sum2 = add nuw i2 %a, %b
  %gap1 = sub i2 %a, %b
  %gap2 = sub nsw i2 %a, %b
  call void (...) @show_all(i2 %sum1, i2 %sum2, i2 %gap1, i2 %gap2)
  ret void
}

@table = global [2 x i8] zeroinitializer

; There are more flags than `nsw` and `nuw`, and on more kinds of instruction.
; HAZARD: flags, float, vector
; CHECK-LABEL: @other_flags(
define void @other_flags(i2 %a, <2 x i2> %v) {
  %half1 = lshr exact <2 x i2> %v, splat (i2 1)
  %half2 = lshr <2 x i2> %v, splat (i2 1)
  %odd1 = or disjoint i2 %a, 1
  %odd2 = or i2 %a, 1
  %wide1 = zext nneg i2 %a to i8
  %wide2 = zext i2 %a to i8
  %small1 = icmp samesign ult i2 %a, 1
  %small2 = icmp ult i2 %a, 1
  %at1 = getelementptr inbounds i8, ptr @table, i2 %a
  %at2 = getelementptr i8, ptr @table, i2 %a
  %x = sitofp i2 %a to float
  %inverse1 = fdiv ninf float 1.0, %x
  %inverse2 = fdiv float 1.0, %x
  call void (...) @show_all(<2 x i2> %half2, i2 %odd2, i8 %wide2)
  call void (...) @show_all(i1 %small2, ptr %at2, float %inverse2)
  ret void
}
