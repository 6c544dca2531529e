@ints = private constant [22 x i8] c"%d %d %d %d %d %d %d\0A\00"
@mixed = private constant [14 x i8] c"%.1f %d %.1f\0A\00"

declare i32 @printf(ptr, ...)

; With no float to pass, `al` must still be set. With two, it must be at least 2.
define i32 @main() {
  call i32 (ptr, ...) @printf(ptr @ints, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @mixed, double 1.5, i32 2, double 3.5)
  ret i32 0
}
