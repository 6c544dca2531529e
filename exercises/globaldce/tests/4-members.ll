$group = comdat any

; CHECK-DAG: @guard = linkonce_odr global
; CHECK-DAG: @state = internal global
; CHECK-DAG: @second_name = linkonce_odr alias
; CHECK-DAG: define linkonce_odr void @setup(
@guard = linkonce_odr global i8 0, comdat($group)
@instance = weak_odr global i32 0, comdat($group)
@state = internal global i32 0, comdat($group)
@second_name = linkonce_odr alias void (), ptr @setup

; The live member is `@instance`, a variable that nothing mentions. It keeps all the others, this
; function's alias among them, and they keep what they mention.
; HAZARD: odr
define linkonce_odr void @setup() comdat($group) {
  call void @helper()
  ret void
}

define internal void @helper() {
  ret void
}

define void @offered() {
  ret void
}
