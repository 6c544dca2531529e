; No load stands below the store in the loop, but the one above it runs again.
define i8 @next_time() {
entry:
  %slot = alloca i8
  store i8 0, ptr %slot
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %seen = load i8, ptr %slot
  store i8 5, ptr %slot
  br i1 %again, label %loop, label %done

done:
  ret i8 %seen
}

; The second store has the same pointer as the first, but by then that names a new slot.
; HAZARD: late-alloca
define i8 @fresh() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %last = phi ptr [ null, %entry ], [ %slot, %latch ]
  %slot = alloca i8
  br i1 %again, label %latch, label %done

latch:
  store i8 5, ptr %slot
  br label %loop

done:
  store i8 6, ptr %slot
  %seen = load i8, ptr %last
  ret i8 %seen
}

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn

@state = global i8 0

; No path in the graph leads from the store to the load, but `longjmp` does.
; HAZARD: returns-twice
define i8 @jumps_back() {
entry:
  %place = alloca [200 x i8], align 16
  %code = call i32 @setjmp(ptr %place)
  %is_first = icmp eq i32 %code, 0
  br i1 %is_first, label %first, label %later

first:
  store i8 2, ptr @state
  call void @longjmp(ptr %place, i32 1)
  unreachable

later:
  %x = load i8, ptr @state
  ret i8 %x
}
