; Nobody can tell whether a plain load happened. It goes, and its address with it.
; CHECK-LABEL: @plain(
; CHECK-NEXT: ret void
define void @plain(ptr %p) {
  %second = getelementptr i32, ptr %p, i64 1
  %value = load i32, ptr %second
  ret void
}

; A volatile load may be reading a device, which notices.
; HAZARD: volatile
; CHECK-LABEL: @device(
; CHECK: load volatile
define void @device(ptr %register) {
  %status = load volatile i32, ptr %register
  ret void
}

; An acquiring load orders this thread's accesses after another's, whether or not its value is used.
; HAZARD: atomic
; CHECK-LABEL: @synchronize(
; CHECK: load atomic
; CHECK: fence
define void @synchronize(ptr %flag) {
  %ready = load atomic i32, ptr %flag acquire, align 4
  fence seq_cst
  ret void
}

; The load loses its only user, and is still volatile, even though it reads a stack slot.
; HAZARD: volatile
; CHECK-LABEL: @feeds_dead_code(
; CHECK: load volatile
; CHECK-NOT: add
define void @feeds_dead_code() {
  %slot = alloca i32
  %value = load volatile i32, ptr %slot
  %dead = add i32 %value, 1
  ret void
}
