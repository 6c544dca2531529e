; CHECK-NOT: {{@idle|@message}}
@idle = internal global i32 1
@message = private constant [3 x i8] c"hi\00"
@offered = global i32 2
@primes = internal constant [3 x i8] [i8 2, i8 3, i8 5]

define internal ptr @greeting() {
  ret ptr @message
}

; An address in the middle of a variable keeps all of it. The text goes with the dead function.
; HAZARD: offset
define i8 @third_prime() {
  %prime = load i8, ptr getelementptr (i8, ptr @primes, i64 2), align 1
  ret i8 %prime
}

@scratch = internal global i32 0

; A variable that is only written stays too, even if just an intrinsic mentions it.
define void @wipe() {
  call void @llvm.memset.p0.i64(ptr @scratch, i8 0, i64 4, i1 false)
  ret void
}
