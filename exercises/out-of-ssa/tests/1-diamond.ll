; Each arm ends in a jump, so it can hold its own copy.
define i32 @distance(i32 %x, i32 %y) {
entry:
  %is_less = icmp slt i32 %x, %y
  br i1 %is_less, label %less, label %more

less:
  %up = sub i32 %y, %x
  br label %join

more:
  %down = sub i32 %x, %y
  br label %join

join:
  %gap = phi i32 [ %up, %less ], [ %down, %more ]
  ret i32 %gap
}

; One phi of the IR may be several of the machine's: here two, and two more.
; HAZARD: width, aggregate
define i64 @pieces(i1 %which, i128 %x, i128 %y) {
entry:
  br i1 %which, label %left, label %right

left:
  br label %join

right:
  br label %join

join:
  %long = phi i128 [ %x, %left ], [ %y, %right ]
  %pair = phi { i64, i64 } [ { i64 1, i64 2 }, %left ], [ { i64 30, i64 40 }, %right ]
  %shifted = lshr i128 %long, 32
  %middle = trunc i128 %shifted to i64
  %first = extractvalue { i64, i64 } %pair, 0
  %second = extractvalue { i64, i64 } %pair, 1
  %sum = add i64 %middle, %first
  %result = xor i64 %sum, %second
  ret i64 %result
}

define i32 @main() {
  %first = call i32 @distance(i32 2, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @distance(i32 9, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
