@place = global [200 x i8] zeroinitializer, align 16

declare i32 @_setjmp(ptr) returns_twice
declare i32 @next(i32)

define internal i32 @first_of(i32 %count, ...) {
  %list = alloca [24 x i8], align 16
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %first
}

define internal i32 @protect() {
  %again = call i32 @_setjmp(ptr @place)
  ret i32 %again
}

define internal i32 @hand_over(i32 %x) {
  %result = musttail call i32 @next(i32 %x)
  ret i32 %result
}

; `va_start` finds the arguments of the function that it stands in.
; CHECK-LABEL: @variadic(
; CHECK: call {{.*}}@first_of(
define i32 @variadic(i32 %x) {
  %result = call i32 (i32, ...) @first_of(i32 1, i32 %x)
  ret i32 %result
}

; This caller was not written to be returned to twice.
; HAZARD: returns-twice
; CHECK-LABEL: @guarded(
; CHECK: call i32 @protect(
define i32 @guarded(i1 %careful) {
entry:
  br i1 %careful, label %guard, label %done

guard:
  %again = call i32 @protect()
  br label %done

done:
  ret i32 0
}

; A `musttail` call must be followed by a `ret`, which the copy would not have.
; CHECK-LABEL: define {{.*}}@after_handing_over(
define i32 @after_handing_over(i32 %x) {
  %result = call i32 @hand_over(i32 %x)
  %more = add i32 %result, 1
  ret i32 %more
}

define internal i32 @protect_if(ptr %save, i1 %careful) alwaysinline {
entry:
  br i1 %careful, label %guard, label %done

guard:
  %first = call i32 @next(i32 0)
  %again = call i32 %save(ptr @place) returns_twice
  ret i32 %again

done:
  ret i32 0
}

; The obstacle may be in any block, and the mark may be on the call. `alwaysinline` does not
; overrule it.
; HAZARD: returns-twice
; CHECK-LABEL: define {{.*}}@guarded_later(
; CHECK: call i32 @protect_if(
define i32 @guarded_later(ptr %save, i1 %careful) {
  %again = call i32 @protect_if(ptr %save, i1 %careful)
  ret i32 %again
}
