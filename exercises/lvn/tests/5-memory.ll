; The store in %entry still counts in the next block: the first load is out of date.
define i32 @stale(ptr %p, ptr %q) {
entry:
  %before = load i32, ptr %p
  store i32 7, ptr %q
  br label %next

next:
  %after = load i32, ptr %p
  %change = sub i32 %after, %before
  ret i32 %change
}

; A store in one arm does not disturb the other, whichever is visited first.
; CHECK-LABEL: @undisturbed(
; CHECK: load
; CHECK-NOT: load
define i32 @undisturbed(i1 %which, ptr %p, ptr %q) {
entry:
  %first = load i32, ptr %p
  br i1 %which, label %left, label %right

left:
  %a = load i32, ptr %p
  store i32 %first, ptr %q
  ret i32 %a

right:
  %b = load i32, ptr %p
  store i32 0, ptr %q
  ret i32 %b
}

; Each arm makes one write. What one of them stored is not what the other reads.
; CHECK-LABEL: @one_write_each(
define i32 @one_write_each(i1 %which, ptr %p, ptr %q) {
entry:
  br i1 %which, label %left, label %right
left:
  store i32 1, ptr %p
  %a = load i32, ptr %q
  ret i32 %a
right:
  store i32 2, ptr %q
  %b = load i32, ptr %p
  ret i32 %b
}

; %entry comes before %join on every path, but one of those paths has a store.
; CHECK-LABEL: @store_on_one_path(
define i32 @store_on_one_path(i1 %which, ptr %p) {
entry:
  %before = load i32, ptr %p
  br i1 %which, label %side, label %join
side:
  store i32 7, ptr %p
  br label %join
join:
  %after = load i32, ptr %p
  %change = sub i32 %after, %before
  ret i32 %change
}

; A loop's own edge makes it a join. On the second trip, memory is not as %entry left it.
; CHECK-LABEL: @round_again(
define i8 @round_again(ptr %p) {
entry:
  store i8 0, ptr %p
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %old = load i8, ptr %p
  %next = add i8 %i, 1
  store i8 %next, ptr %p
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %old
}
