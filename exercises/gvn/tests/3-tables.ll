@squares = constant [4 x i32] [i32 0, i32 1, i32 4, i32 9]
@text = constant [4 x i8] c"\01\02\03\04"

; An element of a constant table is known.
; CHECK-LABEL: @element(
; CHECK-NEXT: ret i32 9
define i32 @element() {
  %p = getelementptr [4 x i32], ptr @squares, i64 0, i64 3
  %x = load i32, ptr %p
  ret i32 %x
}

; So are any of its bytes, read as another type.
; CHECK-LABEL: @bytes(
; CHECK-NEXT: ret i16 770
define i16 @bytes() {
  %x = load i16, ptr getelementptr (i8, ptr @text, i64 1), align 1
  ret i16 %x
}

@record = constant { i8, i32, ptr } { i8 1, i32 2, ptr @text }

; A field lies after its padding. The loads outside the variable must not upset the pass.
; HAZARD: aggregate, offset
; CHECK-LABEL: @fields(
define i32 @fields(i1 %wild) {
entry:
  br i1 %wild, label %outside, label %inside

inside:
  %number = load i32, ptr getelementptr (i8, ptr @record, i64 4)
  %pointer = load ptr, ptr getelementptr (i8, ptr @record, i64 8)
  %first = load i8, ptr %pointer
  %wide = zext i8 %first to i32
  %sum = add i32 %number, %wide
  ret i32 %sum

outside:
  %before = load i32, ptr getelementptr (i8, ptr @record, i64 -4)
  %after = load i32, ptr getelementptr (i8, ptr @record, i64 9223372036854775804)
  %both = add i32 %before, %after
  ret i32 %both
}
