; CHECK-NOT: {{@template|@once|@from_header|@spare}}

; Linkage means the same for variables and aliases. Only the spare ones may go.
@spare_data = linkonce_odr global i32 1
@default_data = weak global i32 2
@merged_data = common global i32 0
@hidden_data = hidden global i32 3
@spare_name = linkonce_odr alias void (), ptr @offered
@default_name = weak alias void (), ptr @offered

; Each file that needs one of these three has a copy of its own.
define linkonce_odr void @template() {
  ret void
}

define linkonce void @once() {
  ret void
}

define available_externally void @from_header() {
  ret void
}

; Another file may count on these two.
; HAZARD: weak
define weak void @fallback() {
  ret void
}

; HAZARD: odr
define weak_odr void @instance() {
  ret void
}

; This copy is needed here.
define linkonce_odr void @wanted() {
  ret void
}

define void @offered() {
  call void @wanted()
  ret void
}

; `hidden` keeps it from other libraries, but not from the other files of this one.
define hidden void @within_library() {
  ret void
}
