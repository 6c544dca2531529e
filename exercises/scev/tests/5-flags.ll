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
