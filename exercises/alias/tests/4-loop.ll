@spare = internal global i32 0
@saved = internal global ptr @spare

define internal void @poke() {
  %p = load ptr, ptr @saved
  store i32 9, ptr %p
  ret void
}

; The escape stands below the call, but the second time round it has already happened.
define i32 @second_time() {
entry:
  %slot = alloca i32
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i32 1, ptr %slot
  call void @poke()
  store ptr %slot, ptr @saved
  br i1 %again, label %loop, label %done

done:
  store ptr @spare, ptr @saved
  %x = load i32, ptr %slot
  ret i32 %x
}

; The same in a cycle with two ways in, where neither block comes first.
; HAZARD: irreducible
define void @two_ways_in(i1 %c) {
entry:
  %slot = alloca i32
  store ptr @spare, ptr @saved
  br i1 %c, label %use, label %give

use:
  %again = phi i1 [ true, %entry ], [ false, %give ]
  store i32 1, ptr %slot
  %p = load ptr, ptr @saved
  store i32 2, ptr %p
  br i1 %again, label %give, label %done

give:
  store ptr %slot, ptr @saved
  br label %use

done:
  store ptr @spare, ptr @saved
  ret void
}

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn

; `longjmp` makes a loop that the graph does not show: `%later` runs after the escape.
; HAZARD: returns-twice
; CHECK-LABEL: @jumps_back:
; CHECK: store %slot, call @poke: {{(read)?write}}
define void @jumps_back() {
entry:
  %state = alloca [200 x i8], align 16
  %slot = alloca i32
  %code = call i32 @setjmp(ptr %state)
  %is_first = icmp eq i32 %code, 0
  br i1 %is_first, label %first, label %later

first:
  store ptr %slot, ptr @saved
  call void @longjmp(ptr %state, i32 1)
  unreachable

later:
  store i32 1, ptr %slot
  call void @poke()
  store ptr @spare, ptr @saved
  ret void
}
