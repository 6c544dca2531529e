declare void @at_exit(ptr)

define internal void @goodbye() {
  ret void
}

define internal void @tagged() {
  ret void
}

; No call names @goodbye, but its address is handed out.
; HAZARD: indirect-call, escape
define void @register() {
  call void @at_exit(ptr @goodbye)
  ret void
}

; The address of @tagged hides in a constant expression.
define i1 @is_tagged(ptr %p) {
  %bits = ptrtoint ptr %p to i64
  %same = icmp eq i64 %bits, ptrtoint (ptr @tagged to i64)
  ret i1 %same
}

define internal void @in_phi() {
  ret void
}

define internal void @in_select() {
  ret void
}

define internal void @in_return() {
  ret void
}

; Any operand may be an address: that of a phi or a `ret` too, in whatever block.
; HAZARD: escape
define ptr @choose(i1 %first, i1 %second, ptr %other) {
entry:
  br i1 %first, label %join, label %last

join:
  %one = phi ptr [ @in_phi, %entry ]
  %either = select i1 %second, ptr %one, ptr @in_select
  ret ptr %either

last:
  ret ptr @in_return
}

define internal void @in_lane() {
  ret void
}

define internal void @in_next_lane() {
  ret void
}

define internal void @in_field() {
  ret void
}

; One operand may hold several addresses, as a vector or in a struct.
; HAZARD: vector, aggregate
define void @publish(ptr %lanes, ptr %fields) {
  store <2 x ptr> <ptr @in_lane, ptr @in_next_lane>, ptr %lanes, align 1
  store { i8, ptr } { i8 1, ptr @in_field }, ptr %fields, align 1
  ret void
}

define internal void @never_runs() {
  ret void
}

; The call cannot run, but as long as it is in the text, it must name something.
; HAZARD: unreachable
define void @has_dead_block() {
entry:
  ret void

dead:
  call void @never_runs()
  ret void
}
