define i32 @square(i32 %x) {
  %product = mul i32 %x, %x
  ret i32 %product
}

; The body takes the place of the call, with the argument in place of the parameter.
; CHECK-LABEL: @area(
; CHECK-NOT: call
define i32 @area(i32 %side) {
  %result = call i32 @square(i32 %side)
  ret i32 %result
}

; CHECK-LABEL: define {{.*}}@clear(
define void @clear(ptr %p) {
  store i32 0, ptr %p, align 4
  ret void
}

; There is no result here. The store must still happen between the other two accesses.
; CHECK-LABEL: @in_order(
; CHECK-NOT: call
define i32 @in_order(ptr %p) {
  store i32 7, ptr %p, align 4
  call void @clear(ptr %p)
  %now = load i32, ptr %p, align 4
  ret i32 %now
}

declare void @note(i32)

; A call that must stay says nothing about the calls after it.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@after_others(
; CHECK-NOT: call {{.*}}@square
define i32 @after_others(i32 %x, i1 %which) {
  call void @note(i32 %x)
  %target = select i1 %which, ptr @square, ptr @area
  %first = call i32 %target(i32 %x)
  %second = call i32 @square(i32 %first)
  ret i32 %second
}

; CHECK-LABEL: define {{.*}}@poll(
define i8 @poll(ptr %device) {
  %status = load volatile i8, ptr %device, align 1
  store atomic i8 0, ptr %device release, align 1
  ret i8 %status
}

; Nothing uses the results, but the copies must do all that the calls did.
; HAZARD: volatile, atomic
; CHECK-LABEL: define {{.*}}@polls_twice(
define void @polls_twice(ptr %device) {
  %first = call i8 @poll(ptr %device)
  %second = call i8 @poll(ptr %device)
  ret void
}

; CHECK-LABEL: define {{.*}}@bundle(
define { i8, <2 x i8> } @bundle(i8 %x, <2 x i8> %lanes) {
  %half = insertvalue { i8, <2 x i8> } poison, i8 %x, 0
  %whole = insertvalue { i8, <2 x i8> } %half, <2 x i8> %lanes, 1
  ret { i8, <2 x i8> } %whole
}

; Arguments and results may have any type.
; HAZARD: aggregate, vector
; CHECK-LABEL: define {{.*}}@unbundle(
; CHECK-NOT: call
define <2 x i8> @unbundle(<2 x i8> %lanes) {
  %both = call { i8, <2 x i8> } @bundle(i8 1, <2 x i8> %lanes)
  %back = extractvalue { i8, <2 x i8> } %both, 1
  ret <2 x i8> %back
}
