@left = global i32 0
@right = global i32 0

; Each variable and each slot is an object of its own.
; CHECK-LABEL: @objects:
; CHECK-DAG: store @left, store @right: never
; CHECK-DAG: store @left, store %a: never
; CHECK-DAG: store %a, store %b: never
; CHECK-DAG: store %b, load @right: never
define i32 @objects() {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr @left
  store i32 2, ptr @right
  store i32 3, ptr %a
  store i32 4, ptr %b
  %x = load i32, ptr @right
  ret i32 %x
}

; The slot did not exist when the caller chose `%p`. The variable did.
; CHECK-LABEL: @parameter:
; CHECK-DAG: store %slot, store %p: never
define i32 @parameter(ptr %p) {
  %slot = alloca i32
  store i32 1, ptr %slot
  store i32 2, ptr %p
  %x = load i32, ptr @left
  ret i32 %x
}

; A pointer that comes out of memory may be to a variable, or to a slot whose address was put there.
; HAZARD: escape
; CHECK-LABEL: @from_memory:
define void @from_memory(i1 %which) {
  %slot = alloca i32
  %box = alloca ptr
  %chosen = select i1 %which, ptr @left, ptr %slot
  store ptr %chosen, ptr %box
  %p = load ptr, ptr %box
  store i32 1, ptr %slot
  store i32 2, ptr @left
  store i32 3, ptr %p
  ret void
}

; One `alloca`, but a new slot on each trip. `%old` is first this trip's slot, and then the last's.
; HAZARD: late-alloca
; CHECK-LABEL: @each_trip:
define void @each_trip() {
entry:
  br label %loop

loop:
  %last = phi ptr [ null, %entry ], [ %slot, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %slot = alloca i8
  %old = select i1 %first, ptr %slot, ptr %last
  store i8 1, ptr %slot
  store i8 2, ptr %old
  br i1 %first, label %loop, label %done

done:
  ret void
}
