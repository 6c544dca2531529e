declare i32 @roll(i32)

; The same call may give another answer.
define i32 @dice() {
  %first = call i32 @roll(i32 6)
  %second = call i32 @roll(i32 6)
  %sum = add i32 %first, %second
  ret i32 %sum
}

; Each `alloca` is a slot of its own.
define i8 @slots() {
  %p = alloca i8
  %q = alloca i8
  store i8 1, ptr %p
  store i8 2, ptr %q
  %value = load i8, ptr %p
  ret i8 %value
}

; The same goes for a call through a pointer.
; HAZARD: indirect-call
; CHECK-LABEL: @through_pointer(
define i32 @through_pointer(ptr %roll) {
  %first = call i32 %roll()
  %second = call i32 %roll()
  %change = sub i32 %second, %first
  ret i32 %change
}

declare i32 @peek(ptr) memory(argmem: read) willreturn nounwind

; @peek writes nothing, but its answer depends on memory, which has changed.
; CHECK-LABEL: @reader(
define i32 @reader(ptr %p) {
  %before = call i32 @peek(ptr %p)
  store i32 7, ptr %p
  %after = call i32 @peek(ptr %p)
  %change = sub i32 %after, %before
  ret i32 %change
}

; The operands are alike, but a type, a predicate or a field is not.
; HAZARD: signedness, aggregate, offset
; CHECK-LABEL: @details(
define void @details(i8 %x, ptr %p, { i8, i8 } %pair) {
  %zeros = zext i8 %x to i32
  %signs = sext i8 %x to i32
  %longer = sext i8 %x to i64
  %below = icmp ult i8 %x, 5
  %less = icmp slt i8 %x, 5
  %byte = getelementptr i8, ptr %p, i64 1
  %word = getelementptr i32, ptr %p, i64 1
  %left = extractvalue { i8, i8 } %pair, 0
  %right = extractvalue { i8, i8 } %pair, 1
  call void (...) @show(i32 %zeros, i32 %signs, i64 %longer, i1 %below, i1 %less)
  call void (...) @show(ptr %byte, ptr %word, i8 %left, i8 %right)
  ret void
}

; Nor are these constants alike: two zeros, two wide numbers, and two lists of lanes.
; HAZARD: float, width, vector
; CHECK-LABEL: @constants(
define void @constants(double %x, i128 %n, <2 x i8> %v) {
  %plus = fmul double %x, 0.0
  %minus = fmul double %x, -0.0
  %low = xor i128 %n, 1
  %high = xor i128 %n, 18446744073709551617
  %firsts = shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> <i32 0, i32 0>
  %both = shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> <i32 0, i32 1>
  call void (...) @show(double %plus, double %minus, i128 %low, i128 %high)
  call void (...) @show(<2 x i8> %firsts, <2 x i8> %both)
  ret void
}

declare void @show(...)

declare i32 @copy_of(ptr byval(i32)) memory(argmem: read) willreturn nounwind

; The callee gets a copy, but each call reads the original to make it.
; HAZARD: byval
; CHECK-LABEL: @copied(
define i32 @copied(ptr %p) {
  %before = call i32 @copy_of(ptr byval(i32) %p)
  store i32 7, ptr %p
  %after = call i32 @copy_of(ptr byval(i32) %p)
  %change = sub i32 %after, %before
  ret i32 %change
}
