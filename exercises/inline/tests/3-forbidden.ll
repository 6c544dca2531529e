define i32 @kept_apart(i32 %x) noinline {
  ret i32 %x
}

define weak i32 @default_size() {
  ret i32 64
}

define i32 @plain(i32 %x) {
  ret i32 %x
}

; The callee is marked `noinline`.
; CHECK-LABEL: @marked_callee(
; CHECK: call i32 @kept_apart(
define i32 @marked_callee(i32 %x) {
  %result = call i32 @kept_apart(i32 %x)
  ret i32 %result
}

; Here the mark is on the call.
; CHECK-LABEL: @marked_call(
; CHECK: call i32 @plain(
define i32 @marked_call(i32 %x) {
  %result = call i32 @plain(i32 %x) noinline
  ret i32 %result
}

; Another file may define @default_size differently, and the linker would prefer that.
; HAZARD: weak
; CHECK-LABEL: @size(
; CHECK: call i32 @default_size(
define i32 @size() {
  %result = call i32 @default_size()
  ret i32 %result
}

; Old C allows a call that does not fit its callee. It is no error as long as it does not run.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@misfit(
define i32 @misfit(i1 %never) {
entry:
  br i1 %never, label %call, label %done

call:
  %result = call i32 @plain()
  ret i32 %result

done:
  ret i32 0
}

; These have as many arguments as they should. One has the wrong type, and one the wrong result.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@wrong_types(
define i32 @wrong_types(i1 %never) {
entry:
  br i1 %never, label %call, label %done

call:
  %narrow = call i8 @plain(i32 1)
  %result = call i32 @plain(i8 %narrow)
  ret i32 %result

done:
  ret i32 0
}

; CHECK-LABEL: define {{.*}}@default_depth(
define linkonce i32 @default_depth() {
  ret i32 8
}

; The linker may replace a `linkonce` body too.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@depth(
define i32 @depth() {
  %result = call i32 @default_depth()
  ret i32 %result
}

@other_name = weak alias i32 (i32), ptr @plain

; Here it is the alias that another file may define differently.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@by_alias(
; CHECK: call i32 @other_name(
define i32 @by_alias(i32 %x) {
  %result = call i32 @other_name(i32 %x)
  ret i32 %result
}
