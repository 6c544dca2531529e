; Several cases of a `switch` lead straight to the phi.
; HAZARD: double-edge
define i32 @days(i32 %month, i32 %february) {
entry:
  switch i32 %month, label %long [
    i32 2, label %second
    i32 4, label %join
    i32 6, label %join
    i32 9, label %join
    i32 11, label %join
  ]

second:
  br label %join

long:
  br label %join

join:
  %count = phi i32 [ %february, %second ], [ 31, %long ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ]
  ret i32 %count
}

define i32 @main() {
  %first = call i32 @days(i32 2, i32 28)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @days(i32 9, i32 28)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  %third = call i32 @days(i32 12, i32 28)
  call i32 (ptr, ...) @printf(ptr @format, i32 %third)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
