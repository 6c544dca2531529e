declare i32 @next()
declare void @show(...)

; These only look alike: a difference has an order, a slot is new each time, and so is a call.
define i32 @lookalikes(i32 %a, i32 %b) {
  %p = alloca i32
  %q = alloca i32
  %ab = sub i32 %a, %b
  %ba = sub i32 %b, %a
  store i32 %ab, ptr %p
  store i32 %ba, ptr %q
  %x = load i32, ptr %p
  %one = call i32 @next()
  %two = call i32 @next()
  %gap = sub i32 %two, %one
  %all = add i32 %gap, %x
  ret i32 %all
}

; The sign is part of the operation, and so is each type. Only some operands can trade places.
; HAZARD: signedness, float
define void @near_twins(i2 %a, i2 %b) {
  %below = icmp ult i2 %a, %b
  %less = icmp slt i2 %a, %b
  %above = icmp ult i2 %b, %a
  %short = zext i2 %a to i8
  %long = zext i2 %a to i16
  %signed = sext i2 %a to i8
  %x = sitofp i2 %a to float
  %y = sitofp i2 %b to float
  %xy = fsub float %x, %y
  %yx = fsub float %y, %x
  %smaller = fcmp olt float %x, %y
  %larger = fcmp olt float %y, %x
  %plus = fmul float %x, 0.0
  %minus = fmul float %x, -0.0
  call void (...) @show(i1 %below, i1 %less, i1 %above, i8 %short, i16 %long, i8 %signed)
  call void (...) @show(float %xy, float %yx, i1 %smaller, i1 %larger, float %plus, float %minus)
  ret void
}

@count = global i8 0

declare i8 @peek() memory(read) nounwind willreturn
declare i8 @by_value(ptr byval(i8)) memory(argmem: read) nounwind willreturn

; These calls write nothing, but read what has changed. To copy a `byval` argument is to read it.
; HAZARD: byval
define void @readers() {
  store i8 1, ptr @count
  %a = call i8 @peek()
  %b = call i8 @by_value(ptr byval(i8) @count)
  store i8 2, ptr @count
  %c = call i8 @peek()
  %d = call i8 @by_value(ptr byval(i8) @count)
  call void (...) @show(i8 %a, i8 %b, i8 %c, i8 %d)
  ret void
}

; These phis have the same values, but from different blocks. And `%y` is not just `%x`, which may
; be poison where `undef` is not.
; HAZARD: undef, poison
define void @phis(i1 %c, i2 %x) {
entry:
  br i1 %c, label %then, label %join

then:
  br label %join

join:
  %one = phi i2 [ 0, %entry ], [ 1, %then ]
  %other = phi i2 [ 0, %then ], [ 1, %entry ]
  %y = phi i2 [ undef, %entry ], [ %x, %then ]
  call void (...) @show(i2 %one, i2 %other, i2 %y)
  ret void
}

; The stack is higher the second time. To go back to the first height would free the slot.
; HAZARD: late-alloca
define i8 @heights() {
entry:
  %low = call ptr @llvm.stacksave.p0()
  br label %scope

scope:
  %slot = alloca i8
  %high = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %high)
  store volatile i8 1, ptr %slot
  ret i8 0
}
