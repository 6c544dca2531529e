; Whatever `i` is, `a[i]` is not `a[i + 1]`.
; CHECK-LABEL: @neighbours:
; CHECK: store %here, load %next: never
define i32 @neighbours(ptr %a, i64 %i) {
  %j = add i64 %i, 1
  %here = getelementptr i32, ptr %a, i64 %i
  %next = getelementptr i32, ptr %a, i64 %j
  store i32 1, ptr %here
  %x = load i32, ptr %next
  ret i32 %x
}

; But `a[i]` may be `a[0]`, or `a[j + 1]`, or not.
; CHECK-LABEL: @strangers:
define i32 @strangers(ptr %a, i2 %i, i2 %j) {
  %middle = getelementptr i32, ptr %a, i64 2
  %one = getelementptr i32, ptr %middle, i2 %i
  %row = getelementptr i32, ptr %middle, i2 %j
  %other = getelementptr i32, ptr %row, i64 1
  store i32 1, ptr %one
  %x = load i32, ptr %other
  %y = load i32, ptr %middle
  %sum = add i32 %x, %y
  ret i32 %sum
}

; Terms cancel only if they all agree, in both index and stride.
; CHECK-LABEL: @other_terms:
define void @other_terms(i1 %i, i1 %j) {
  %array = alloca [4 x i8]
  %end = getelementptr i8, ptr %array, i64 3
  %byte = getelementptr i8, ptr %end, i1 %i
  %word = getelementptr i16, ptr %end, i1 %i
  %first = getelementptr [1 x i8], ptr %end, i1 %i, i1 %j
  %last = getelementptr [1 x i8], ptr %end, i1 %j, i1 %i
  %twice = getelementptr [1 x i8], ptr %end, i1 %i, i1 %i
  store i8 1, ptr %byte
  store i8 2, ptr %word
  store i8 3, ptr %first
  store i8 4, ptr %last
  store i8 5, ptr %twice
  ret void
}

; With `nsw`, a narrow `i + 1` is the next index, also by way of `sext`.
; CHECK-LABEL: @no_wrap:
; CHECK: store %here, store %next: never
define void @no_wrap(i2 %i) {
  %array = alloca [4 x i8]
  %middle = getelementptr i8, ptr %array, i64 2
  %j = add nsw i2 %i, 1
  %wide = sext i2 %j to i64
  %here = getelementptr i8, ptr %middle, i2 %i
  %next = getelementptr i8, ptr %middle, i64 %wide
  store i8 1, ptr %here
  store i8 2, ptr %next
  ret void
}

; None of these is the next index for every `%i`. In an `i2`, 1 + 1 is -2, even with `nuw`.
; HAZARD: flags, signedness
; CHECK-LABEL: @not_next:
define void @not_next(i2 %i) {
  %array = alloca [16 x i8]
  %middle = getelementptr i8, ptr %array, i64 4
  %sum = add nuw i2 %i, 1
  %difference = sub nsw i2 %i, 1
  %unsigned = zext i2 %i to i64
  %here = getelementptr i8, ptr %middle, i2 %i
  %wrapped = getelementptr i8, ptr %middle, i2 %sum
  %before = getelementptr i8, ptr %middle, i2 %difference
  %extended = getelementptr i8, ptr %middle, i64 %unsigned
  store i64 0, ptr %here, align 1
  store i8 1, ptr %wrapped
  store i8 2, ptr %before
  store i8 3, ptr %extended
  ret void
}

; These start at different places in their rows, but one reaches into the next row.
; HAZARD: offset
; CHECK-LABEL: @straddles:
define void @straddles(i1 %i, i1 %j) {
  %array = alloca [3 x [4 x i8]]
  %middle = getelementptr i8, ptr %array, i64 4
  %start = getelementptr [4 x i8], ptr %middle, i1 %i, i64 0
  %end = getelementptr [4 x i8], ptr %middle, i1 %j, i64 3
  store i8 1, ptr %start
  store i16 514, ptr %end, align 1
  store i8 3, ptr %start
  ret void
}

; A multiple of 3 can be 1, once it has wrapped around.
; HAZARD: offset
; CHECK-LABEL: @thirds:
define void @thirds(i1 %huge) {
  %array = alloca [3 x i8]
  %i = select i1 %huge, i64 -6148914691236517205, i64 0
  %row = getelementptr [3 x i8], ptr %array, i64 %i
  %second = getelementptr i8, ptr %array, i64 1
  store i8 1, ptr %row
  store i8 2, ptr %second
  ret void
}

; An index that was cut short is not the number that it was cut from.
; HAZARD: width
; CHECK-LABEL: @cut:
define void @cut(i3 %i) {
  %array = alloca [8 x i8]
  %middle = getelementptr i8, ptr %array, i64 4
  %short = trunc i3 %i to i2
  %one = getelementptr i8, ptr %middle, i3 %i
  %other = getelementptr i8, ptr %middle, i2 %short
  store i8 1, ptr %one
  store i8 2, ptr %other
  ret void
}
