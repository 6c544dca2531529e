define internal i32 @read(ptr %p) noinline {
  %value = load i32, ptr %p, align 4
  ret i32 %value
}

define internal i32 @forward(ptr %p) {
  %value = tail call i32 @read(ptr %p)
  ret i32 %value
}

define internal i32 @outer(i32 %x) noinline {
  %slot = alloca i32, align 4
  store i32 %x, ptr %slot, align 4
  %value = call i32 @forward(ptr %slot)
  ret i32 %value
}

; `tail` promised that @read touches no slot of @forward. It does touch one of @outer.
define i32 @start(i32 %x) {
  %value = call i32 @outer(i32 %x)
  ret i32 %value
}

define internal i32 @forward_later(ptr %p, i1 %twice) {
entry:
  %first = tail call i32 @read(ptr %p)
  br i1 %twice, label %again, label %done

again:
  %second = tail call i32 @read(ptr %p)
  ret i32 %second

done:
  ret i32 %first
}

; The mark must come off every call of the copy, in whatever block.
define i32 @in_any_block(i32 %x, i1 %twice) {
  %slot = alloca i32, align 4
  store i32 %x, ptr %slot, align 4
  %value = call i32 @forward_later(ptr %slot, i1 %twice)
  ret i32 %value
}

declare i32 @inspect(ptr)

define internal i32 @keeps_frame(ptr %p) {
  %value = notail call i32 @inspect(ptr %p)
  ret i32 %value
}

; `notail` is no promise but an order, which holds for the copy too.
; CHECK-LABEL: define {{.*}}@still_ordered(
; CHECK: notail call
define i32 @still_ordered(ptr %p) {
  %value = call i32 @keeps_frame(ptr %p)
  ret i32 %value
}
