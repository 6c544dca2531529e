; The slots are made once, before the loop. Inside, they would take more stack on every trip.
; HAZARD: late-alloca
; CHECK-LABEL: define {{.*}}@with_slots(
; CHECK: b1:
; CHECK-NOT: {{alloca|call .*@with_slots}}
define i8 @with_slots(i8 %n) {
entry:
  %slot = alloca i8, align 1
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i8 %n, ptr %slot, align 1
  %kept = load i8, ptr %slot, align 1
  %spare = alloca i8, align 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @with_slots(i8 %less)
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i8 %rest

done:
  ret i8 %kept
}

; The size of this slot differs from call to call, so it cannot be made before the loop.
; HAZARD: late-alloca
; CHECK-LABEL: define {{.*}}@sized(
define i8 @sized(i8 %n, i1 %again) {
entry:
  %fixed = alloca i8, align 1
  %index = zext i8 %n to i64
  %count = add i64 %index, 1
  %array = alloca i8, i64 %count, align 1
  %last = getelementptr i8, ptr %array, i64 %index
  store i8 %n, ptr %last, align 1
  br i1 %again, label %more, label %done

more:
  %rest = call i8 @sized(i8 9, i1 false)
  ret i8 %rest

done:
  %value = load i8, ptr %last, align 1
  ret i8 %value
}

; Each of these calls gives up its frame, and with it a slot that a loop would pile up.
; HAZARD: late-alloca
; CHECK-LABEL: define {{.*}}@late_slot(
define i8 @late_slot(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %slot = alloca i8, align 1
  store i8 %n, ptr %slot, align 1
  %less = lshr i8 %n, 1
  %rest = musttail call i8 @late_slot(i8 %less)
  ret i8 %rest

done:
  ret i8 0
}

@original = global i8 5

; Each call gets a copy of its own, so the store never reaches `@original`.
; HAZARD: byval
; CHECK-LABEL: define {{.*}}@spoils(
define i8 @spoils(i8 %n, ptr byval(i8) %copy) {
entry:
  %old = load i8, ptr %copy, align 1
  store i8 %n, ptr %copy, align 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = tail call i8 @spoils(i8 %less, ptr byval(i8) @original)
  ret i8 %rest

done:
  ret i8 %old
}

define internal i32 @further(i1 %again, ...) {
entry:
  %list = alloca [24 x i8], align 16
  br i1 %again, label %more, label %done

more:
  %rest = tail call i32 (i1, ...) @further(i1 false, i32 2)
  ret i32 %rest

done:
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %first
}

; No phi can stand for the further arguments of a variadic function.
; CHECK-LABEL: define {{.*}}@variadic(
define i32 @variadic(i1 %again) {
  %result = call i32 (i1, ...) @further(i1 %again, i32 1)
  ret i32 %result
}
