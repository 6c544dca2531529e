; CHECK-NOT: {{@nickname|@forgotten}}
@public_name = alias void (), ptr @worker
@nickname = internal alias void (), ptr @forgotten

; Other files reach this through its alias. The other alias is internal, and unused.
define internal void @worker() {
  ret void
}

define internal void @forgotten() {
  ret void
}

define void @offered() {
  ret void
}

@bytes = internal constant [2 x i8] [i8 1, i8 2]
@second = internal alias i8, ptr getelementptr (i8, ptr @bytes, i64 1)

; An internal alias that is used stays, and so does the variable that it points into.
; HAZARD: offset
define i8 @by_alias() {
  %value = load i8, ptr @second, align 1
  ret i8 %value
}
