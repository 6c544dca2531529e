@g = global i32 3

; The load may move out or stay. A value that nobody uses is no read that `memory` rules out.
define i32 @reads_nothing(i1 %wanted) memory(none) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %wanted, label %read, label %latch

read:
  %x = load i32, ptr @g
  br label %latch

latch:
  %value = phi i32 [ %x, %read ], [ %i, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret i32 %value
}

; Likewise for `noalias`, though `%p` is `@g` in the one call, which never wants the load.
define internal i32 @fill(ptr noalias %p, i1 %wanted) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr %p
  br i1 %wanted, label %read, label %latch

read:
  %x = load i32, ptr @g
  br label %latch

latch:
  %value = phi i32 [ %x, %read ], [ %i, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret i32 %value
}

define i32 @fill_g() {
  %value = call i32 @fill(ptr @g, i1 false)
  ret i32 %value
}
