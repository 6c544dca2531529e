%Pair = type { i32, i32 }

; Two fields of one struct are apart, and a field is where it is however its address is spelled.
; CHECK-LABEL: @fields:
; CHECK-DAG: store %p, store %second: never
; CHECK-DAG: store %p, load %byte4: never
; CHECK-DAG: store %second, load %byte4: must at 0
define i32 @fields(ptr %p) {
  %second = getelementptr %Pair, ptr %p, i64 0, i32 1
  %byte4 = getelementptr i8, ptr %p, i64 4
  store i32 1, ptr %p
  store i32 2, ptr %second
  %x = load i32, ptr %byte4
  ret i32 %x
}

; The offsets along a chain add up, also below zero.
; HAZARD: offset
; CHECK-LABEL: @chain:
; CHECK-DAG: store %p, load %back: must at 0
; CHECK-DAG: store %p, load %before: never
define i16 @chain(ptr %middle) {
  %p = getelementptr i16, ptr %middle, i64 2
  %on = getelementptr i16, ptr %p, i64 3
  %back = getelementptr i8, ptr %on, i64 -6
  %before = getelementptr i16, ptr %p, i32 -1
  store i16 1, ptr %p
  %x = load i16, ptr %back
  %y = load i16, ptr %before
  %sum = add i16 %x, %y
  ret i16 %sum
}

; Offsets wrap around. `%same` is `%p` again, and the distances on the way overflow an `i64`.
; HAZARD: offset
; CHECK-LABEL: @huge:
; CHECK-NOT: store %p, store %beyond: must
define i8 @huge(ptr %p, i1 %wild) {
entry:
  %far = getelementptr i8, ptr %p, i64 -9223372036854775808
  %last = getelementptr i8, ptr %p, i64 9223372036854775807
  %same = getelementptr i16, ptr %far, i64 4611686018427387904
  store i8 1, ptr %p
  store i8 2, ptr %same
  br i1 %wild, label %outside, label %done

outside:
  %beyond = getelementptr i8, ptr %p, i64 4294967296
  store i16 3, ptr %last, align 1
  store i16 4, ptr %far, align 1
  store i8 5, ptr %beyond
  br label %done

done:
  ret i8 0
}

; A narrow index has a sign: `i8 255` is -1, and so is `i1 true`. A wide one is cut to 64 bits.
; HAZARD: width, signedness
; CHECK-LABEL: @index_widths:
define void @index_widths() {
  %array = alloca [2 x i8]
  %second = getelementptr i8, ptr %array, i128 18446744073709551617
  %back = getelementptr i8, ptr %second, i8 255
  %again = getelementptr i8, ptr %second, i1 true
  store i8 1, ptr %array
  store i8 2, ptr %back
  store i8 3, ptr %again
  ret void
}

@pair = global [2 x i32] zeroinitializer

; An address that is a constant has its offset built in.
; CHECK-LABEL: @constant_addresses:
; CHECK-DAG: store @pair, load %second: never
; CHECK-DAG: i64 4), load %second: must at 0
define i32 @constant_addresses() {
  %second = getelementptr i32, ptr @pair, i64 1
  store i32 1, ptr @pair
  store i32 2, ptr getelementptr (i8, ptr @pair, i64 4)
  %x = load i32, ptr %second
  ret i32 %x
}

; This pointer is more than `REACH` steps from its slot, and still points into it.
; CHECK-LABEL: @long_chain:
define void @long_chain() {
  %p0 = alloca [19 x i8]
  %p1 = getelementptr i8, ptr %p0, i64 1
  %p2 = getelementptr i8, ptr %p1, i64 1
  %p3 = getelementptr i8, ptr %p2, i64 1
  %p4 = getelementptr i8, ptr %p3, i64 1
  %p5 = getelementptr i8, ptr %p4, i64 1
  %p6 = getelementptr i8, ptr %p5, i64 1
  %p7 = getelementptr i8, ptr %p6, i64 1
  %p8 = getelementptr i8, ptr %p7, i64 1
  %p9 = getelementptr i8, ptr %p8, i64 1
  %p10 = getelementptr i8, ptr %p9, i64 1
  %p11 = getelementptr i8, ptr %p10, i64 1
  %p12 = getelementptr i8, ptr %p11, i64 1
  %p13 = getelementptr i8, ptr %p12, i64 1
  %p14 = getelementptr i8, ptr %p13, i64 1
  %p15 = getelementptr i8, ptr %p14, i64 1
  %p16 = getelementptr i8, ptr %p15, i64 1
  %p17 = getelementptr i8, ptr %p16, i64 1
  %p18 = getelementptr i8, ptr %p17, i64 1
  %last = getelementptr i8, ptr %p0, i64 18
  store i8 1, ptr %p18
  store i8 2, ptr %last
  ret void
}

; The largest offset and the smallest are neighbours.
; HAZARD: offset
; CHECK-LABEL: @wraps:
define void @wraps() {
  %array = alloca [2 x i8]
  %far = getelementptr i8, ptr %array, i64 -9223372036854775807
  %root = freeze ptr %far
  %first = getelementptr i8, ptr %root, i64 9223372036854775807
  %second = getelementptr i8, ptr %root, i64 -9223372036854775808
  store i16 0, ptr %first, align 1
  store i8 1, ptr %second
  ret void
}
