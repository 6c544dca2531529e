declare void @show(i8)

; These may never run, and the sum may overflow. But poison that nothing uses does no harm.
; HAZARD: poison
; CHECK-LABEL: @sometimes(
; CHECK: add nsw i8 %a, %b
; CHECK: @llvm.smax
; CHECK: phi
define void @sometimes(i8 %a, i8 %b, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %sum = add nsw i8 %a, %b
  %most = call i8 @llvm.smax.i8(i8 %sum, i8 0)
  call void @show(i8 %most)
  %next = add i8 %i, 1
  br label %header

done:
  ret void
}

declare i8 @llvm.smax.i8(i8, i8)

declare void @keep(ptr)

; Each trip has a slot of its own, and makes its own call.
; HAZARD: late-alloca
; CHECK-LABEL: @fresh(
; CHECK: phi
; CHECK: alloca
define void @fresh() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %slot = alloca i8
  call void @keep(ptr %slot)
  call void @show(i8 1)
  br i1 %again, label %loop, label %done

done:
  ret void
}

@flag = global i8 0
@other = global i8 0

; Not every intrinsic is arithmetic. This `memset` and this promise hold only inside the `if`.
; CHECK-LABEL: @effects(
define void @effects(i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %then, label %latch

then:
  call void @llvm.assume(i1 %c)
  call void @llvm.memset.p0.i64(ptr @flag, i8 1, i64 1, i1 false)
  store i8 2, ptr @other
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

declare void @note(...) memory(inaccessiblemem: readwrite) nounwind willreturn

; All four kinds of division can trap, and here `%b` may be 0 outside the `if`.
; HAZARD: trap
; CHECK-LABEL: @divisions(
define void @divisions(i2 %b) {
entry:
  %usable = icmp ne i2 %b, 0
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %usable, label %then, label %latch

then:
  %q = udiv i2 1, %b
  %r = urem i2 1, %b
  %s = sdiv i2 1, %b
  %t = srem i2 1, %b
  call void (...) @note(i2 %q, i2 %r, i2 %s, i2 %t)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

; The sum in the `if` does not wrap. That says nothing of the one that is already outside.
; HAZARD: flags
; CHECK-LABEL: @twins(
define void @twins(i2 %a) {
entry:
  %small = icmp ne i2 %a, 1
  %loose = add i2 %a, 1
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %small, label %then, label %latch

then:
  %strict = add nsw i2 %a, 1
  call void (...) @note(i2 %strict)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  call void (...) @note(i2 %loose)
  ret void
}

; `llvm.stacksave` has no operands, but a new result on each trip. It must not move above the
; slot, which would then be freed.
; HAZARD: late-alloca
; CHECK-LABEL: @scopes(
define i8 @scopes() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %slot = alloca i8
  store i8 1, ptr %slot
  %top = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %top)
  br i1 %again, label %loop, label %done

done:
  %x = load i8, ptr %slot
  ret i8 %x
}
