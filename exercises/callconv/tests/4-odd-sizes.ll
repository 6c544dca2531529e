@name = constant [19 x i8] c"nineteen bytes long"

declare void @take(ptr byval([19 x i8]) align 1, ptr byval([19 x i8]) align 1, i64)

; What follows a copy of 19 bytes starts at the next multiple of 8.
define void @odd_sizes() {
  call void @take(ptr byval([19 x i8]) align 1 @name, ptr byval([19 x i8]) align 1 @name, i64 7)
  ret void
}
