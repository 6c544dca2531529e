; `%factor` may point into the array, and then a store changes it.
; CHECK-LABEL: @overlapping(
define void @overlapping(ptr %a, ptr %factor) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %by = load i8, ptr %factor
  %value = add i8 %by, 1
  %at = getelementptr i8, ptr %a, i8 %i
  store i8 %value, ptr %at
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, 12
  br i1 %go, label %loop, label %done

done:
  ret void
}

declare void @show(i8)

; The call may write what `%p` points at.
; CHECK-LABEL: @across_call(
define void @across_call(ptr %p) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %value = load i8, ptr %p
  call void @show(i8 %value)
  br i1 %again, label %loop, label %done

done:
  ret void
}

@record = global { i8, i16 } zeroinitializer

; The `memset` changes only the last byte of the struct, and it is in an inner loop.
; HAZARD: offset, aggregate
; CHECK-LABEL: @last_byte(
define { i8, i16 } @last_byte() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %both = load { i8, i16 }, ptr @record
  br label %inner

inner:
  %more = phi i1 [ true, %loop ], [ false, %inner ]
  call void @llvm.memset.p0.i64(ptr getelementptr (i8, ptr @record, i64 3), i8 9, i64 1, i1 false)
  br i1 %more, label %inner, label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret { i8, i16 } %both
}

; The slot is written under another name, and only on some trips.
; HAZARD: escape
; CHECK-LABEL: @renamed(
define void @renamed(i1 %c) {
entry:
  %slot = alloca i8
  %box = alloca ptr
  store ptr %slot, ptr %box
  store i8 1, ptr %slot
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %x = load i8, ptr %slot
  br i1 %c, label %then, label %latch

then:
  %p = load ptr, ptr %box
  store i8 2, ptr %p
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  call void @show(i8 %x)
  ret void
}
