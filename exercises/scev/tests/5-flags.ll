; With `nsw`, a counter that passed 127 would be poison.
; CHECK-LABEL: @threes:
; CHECK-NOT: count(%loop) = unknown
define void @threes(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nsw i8 %i, 3
  br label %loop

done:
  ret void
}

; So `<=` has a count too.
; CHECK-LABEL: @at_most:
; CHECK-NOT: count(%loop) = unknown
define void @at_most(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %body ]
  %more = icmp sle i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nsw i8 %i, 1
  br label %loop

done:
  ret void
}

; `nuw` does the same for an unsigned test.
; CHECK-LABEL: @unsigned:
; CHECK-NOT: count(%loop) = unknown
define void @unsigned(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ule i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 5
  br label %loop

done:
  ret void
}

; It says nothing about a signed one: this may go from 126 to -127, and on.
; HAZARD: flags
; CHECK-LABEL: @other_flag:
define void @other_flag(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 120, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 3
  br label %loop

done:
  ret void
}

; An `inbounds` pointer does not wrap either.
; CHECK-LABEL: @pointers:
; CHECK-NOT: count(%loop) = unknown
define void @pointers(ptr %p, i8 %n) {
entry:
  %bytes = zext i8 %n to i64
  %end = getelementptr i8, ptr %p, i64 %bytes
  br label %loop

loop:
  %i = phi ptr [ %p, %entry ], [ %next, %body ]
  %more = icmp ult ptr %i, %end
  br i1 %more, label %body, label %done

body:
  %next = getelementptr inbounds i32, ptr %i, i64 1
  br label %loop

done:
  ret void
}

; If the counter missed `%n`, it would become poison.
; CHECK-LABEL: @must_hit:
; CHECK-NOT: count(%loop) = unknown
define void @must_hit(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 2
  br label %loop

done:
  ret void
}

; The same with `nsw`, going down.
; CHECK-LABEL: @must_hit_signed:
; CHECK-NOT: count(%loop) = unknown
define void @must_hit_signed(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nsw i8 %i, -2
  br label %loop

done:
  ret void
}

; This counter may miss `%n`, and leave by the other exit before it wraps.
; HAZARD: several-exits
; CHECK-LABEL: @may_miss:
define void @may_miss(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 2
  %enough = icmp eq i8 %i, 20
  br i1 %enough, label %done, label %loop

done:
  ret void
}

declare void @may_exit() nounwind
declare void @may_throw() willreturn

; Or the program may end first.
; HAZARD: no-return
; CHECK-LABEL: @exits_first:
; CHECK: count(%loop) = unknown
define void @exits_first(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  call void @may_exit()
  %next = add nuw i8 %i, 2
  br label %loop

done:
  ret void
}

; Or an exception may take it out of the loop.
; HAZARD: unwind
; CHECK-LABEL: @throws_first:
; CHECK: count(%loop) = unknown
define void @throws_first(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  call void @may_throw()
  %next = add nuw i8 %i, 2
  br label %loop

done:
  ret void
}

; With another way out, `%n` may be 127, and `%n + 1` is then no bound.
; CHECK-LABEL: @up_to_the_top:
define void @up_to_the_top(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp sle i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nsw i8 %i, 1
  %enough = icmp eq i8 %i, 5
  br i1 %enough, label %done, label %loop

done:
  ret void
}

; The distance is 254, and adding 2 to round it up would wrap.
; CHECK-LABEL: @long_way:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 85
define void @long_way() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, 254
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 3
  br label %loop

done:
  ret void
}

; The distance may be 255, and adding even 1 would wrap.
; CHECK-LABEL: @longest_way:
; CHECK-NOT: count(%loop) = unknown
define void @longest_way(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add nuw i8 %i, 2
  %enough = icmp eq i8 %i, 20
  br i1 %enough, label %done, label %loop

done:
  ret void
}

; The address is unsigned, but the index is signed.
; HAZARD: offset
; CHECK-LABEL: @backward:
; CHECK-NOT: count(%loop) = unknown
define void @backward(ptr %p, i8 %n) {
entry:
  %end = getelementptr i8, ptr %p, i8 %n
  br label %loop

loop:
  %i = phi ptr [ %p, %entry ], [ %next, %body ]
  %more = icmp ugt ptr %i, %end
  br i1 %more, label %body, label %done

body:
  %next = getelementptr inbounds i32, ptr %i, i64 -1
  br label %loop

done:
  ret void
}

; An object may lie across the middle of memory, where an address wraps if read as signed.
; HAZARD: signedness
; CHECK-LABEL: @signed_pointers:
; CHECK: count(%loop) = unknown
define void @signed_pointers(ptr %p, ptr %end) {
entry:
  br label %loop

loop:
  %i = phi ptr [ %p, %entry ], [ %next, %body ]
  %more = icmp slt ptr %i, %end
  br i1 %more, label %body, label %done

body:
  %next = getelementptr inbounds i32, ptr %i, i64 1
  br label %loop

done:
  ret void
}
