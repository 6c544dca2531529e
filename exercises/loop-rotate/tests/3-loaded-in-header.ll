; The body uses what the header loaded, and so does a second way out. The strings may overlap.
; CHECK-LABEL: @copy(
; CHECK: load
; CHECK: store
; CHECK: load
define i8 @copy(ptr %to, ptr %from) {
entry:
  br label %header

header:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %source = getelementptr i8, ptr %from, i64 %i
  %byte = load i8, ptr %source
  %end = icmp eq i8 %byte, 0
  br i1 %end, label %done, label %body

body:
  %full = icmp eq i64 %i, 5
  br i1 %full, label %done, label %latch

latch:
  %target = getelementptr i8, ptr %to, i64 %i
  store i8 %byte, ptr %target
  %next = add i64 %i, 1
  br label %header

done:
  ret i8 %byte
}
