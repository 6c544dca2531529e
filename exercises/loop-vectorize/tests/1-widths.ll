target triple = "x86_64-unknown-linux-gnu"

; The lanes get wider on the way, and there are still as many.
; CHECK-LABEL: @widen(
; CHECK: sext <{{[0-9]+}} x i16>
; CHECK: store <{{[0-9]+}} x i32>
define void @widen(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = sext i16 %x to i32
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The second argument of `llvm.abs` is one constant, and never a vector.
; CHECK-LABEL: @magnitude(
; CHECK: call <{{[0-9]+}} x i16> @llvm.abs
define void @magnitude(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = call i16 @llvm.abs.i16(i16 %x, i1 false)
  %out.to = getelementptr i16, ptr %out, i64 %i
  store i16 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; These arguments only happen to be constants. They become vectors like any other.
; CHECK-LABEL: @clamp(
; CHECK: call <{{[0-9]+}} x i16> @llvm.smax
define void @clamp(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %low = call i16 @llvm.smin.i16(i16 %x, i16 25)
  %y = call i16 @llvm.smax.i16(i16 13, i16 %low)
  %out.to = getelementptr i16, ptr %out, i64 %i
  store i16 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 41
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The lanes get narrower, and a comparison gives lanes of one bit.
; CHECK-LABEL: @narrow(
; CHECK: store <{{[0-9]+}} x i8>
define void @narrow(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %big = icmp ugt i32 %x, 15
  %one = zext i1 %big to i8
  %low = trunc i32 %x to i8
  %y = add i8 %low, %one
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; `llvm.ctlz` has a constant argument too. The rest is there so that vectors pay.
; CHECK-LABEL: @leading_zeros(
define void @leading_zeros(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %zeros = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  %t1 = add i8 %zeros, %x
  %t2 = xor i8 %t1, 5
  %t3 = add i8 %t2, %x
  %t4 = xor i8 %t3, 5
  %t5 = add i8 %t4, %x
  %t6 = xor i8 %t5, 5
  %t7 = add i8 %t6, %x
  %y = xor i8 %t7, 5
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 33
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The exponent of `llvm.powi` is never a vector, though it need not be a constant. The rest is there
; so that vectors would pay.
; CHECK-LABEL: @power(
define void @power(ptr noalias %out, ptr noalias %a, i32 %k) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr float, ptr %a, i64 %i
  %x = load float, ptr %x.at
  %power = call float @llvm.powi.f32.i32(float %x, i32 %k)
  %t1 = fmul float %power, %x
  %t2 = fadd float %t1, 1.0
  %t3 = fmul float %t2, %x
  %t4 = fadd float %t3, 1.0
  %t5 = fmul float %t4, %x
  %t6 = fadd float %t5, 1.0
  %t7 = fmul float %t6, %x
  %t8 = fadd float %t7, 1.0
  %t9 = fmul float %t8, %x
  %t10 = fadd float %t9, 1.0
  %t11 = fmul float %t10, %x
  %y = fadd float %t11, 1.0
  %out.to = getelementptr float, ptr %out, i64 %i
  store float %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 9
  br i1 %go, label %loop, label %done

done:
  ret void
}

; `llvm.is.constant` gives one answer, even for a vector. The rest is there so that vectors would
; pay.
; CHECK-LABEL: @is_constant(
define void @is_constant(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %big = icmp sgt i8 %x, 15
  %known = call i1 @llvm.is.constant.i1(i1 %big)
  %one = zext i1 %known to i8
  %t1 = add i8 %one, %x
  %t2 = xor i8 %t1, 5
  %t3 = add i8 %t2, %x
  %t4 = xor i8 %t3, 5
  %t5 = add i8 %t4, %x
  %y = xor i8 %t5, 5
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 33
  br i1 %go, label %loop, label %done

done:
  ret void
}

; An `i1` in memory takes a byte. In a vector it takes a bit.
; HAZARD: width
; CHECK-LABEL: @flags(
define void @flags(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %y = icmp sgt i8 %x, 15
  %out.to = getelementptr i1, ptr %out, i64 %i
  store i1 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 33
  br i1 %go, label %loop, label %done

done:
  ret void
}

; An `i24` in an array takes four bytes. In a vector it takes three.
; HAZARD: width
; CHECK-LABEL: @padded(
define void @padded(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i24, ptr %a, i64 %i
  %x = load i24, ptr %x.at
  %out.to = getelementptr i24, ptr %out, i64 %i
  store i24 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; There is no vector of vectors.
; HAZARD: vector
; CHECK-LABEL: @pairs(
define void @pairs(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr <2 x i16>, ptr %a, i64 %i
  %x = load <2 x i16>, ptr %x.at
  %out.to = getelementptr <2 x i16>, ptr %out, i64 %i
  store <2 x i16> %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The result could be a lane, but one operand could not.
; HAZARD: vector
; CHECK-LABEL: @one_lane(
define void @one_lane(ptr noalias %out, ptr noalias %a, <4 x i32> %table) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %which = and i32 %x, 3
  %y = extractelement <4 x i32> %table, i32 %which
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Here it is the other way round: the operand could be a lane, but the result could not.
; HAZARD: vector
; CHECK-LABEL: @as_bytes(
define void @as_bytes(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %bytes = bitcast i32 %x to <4 x i8>
  %out.to = getelementptr <4 x i8>, ptr %out, i64 %i
  store <4 x i8> %bytes, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; There is no vector of structs.
; HAZARD: aggregate
; CHECK-LABEL: @structs(
define void @structs(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr { i16, i16 }, ptr %a, i64 %i
  %x = load { i16, i16 }, ptr %x.at
  %out.to = getelementptr { i16, i16 }, ptr %out, i64 %i
  store { i16, i16 } %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
