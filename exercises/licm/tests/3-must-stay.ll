; With no trip to make, `%p` may be null.
; HAZARD: zero-trips, trap
; CHECK-LABEL: @no_trip(
define i8 @no_trip(ptr %p, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = load i8, ptr %p
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}

; Each volatile load can be seen, so there must be two.
; HAZARD: volatile
; CHECK-LABEL: @poll(
define i8 @poll(ptr %port) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %status = load volatile i8, ptr %port
  br i1 %again, label %loop, label %done

done:
  ret i8 %status
}

@fixed = constant i8 1

; An atomic load stays, even if nothing can write what it reads.
; HAZARD: atomic
; CHECK-LABEL: @acquire(
define i8 @acquire() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %status = load atomic i8, ptr @fixed acquire, align 1
  br i1 %again, label %loop, label %done

done:
  ret i8 %status
}

@data = global [4 x i8] zeroinitializer, align 4

; The loop does not write `@data`, but another thread may have done so by each fence.
; HAZARD: atomic
; CHECK-LABEL: @fenced(
; CHECK: phi
; CHECK: load
define i8 @fenced() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = load i8, ptr @data
  fence seq_cst
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

declare void @note(...) memory(inaccessiblemem: readwrite) nounwind willreturn

; A variable is there, but not every load near it is safe. These go past its end, start before it,
; may be anywhere, or claim too much alignment.
; HAZARD: offset, alignment
; CHECK-LABEL: @outside(
define void @outside(i1 %wild, i4 %i) {
entry:
  %at = getelementptr i8, ptr @data, i4 %i
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %wild, label %then, label %latch

then:
  %long = load i64, ptr @data, align 1
  %before = load i8, ptr getelementptr (i8, ptr @data, i64 -1)
  %any = load i8, ptr %at
  %aligned = load i16, ptr getelementptr (i8, ptr @data, i64 1), align 2
  call void (...) @note(i64 %long, i8 %before, i8 %any, i16 %aligned)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

@optional = extern_weak global i8

; If no file defines this variable, its address is null.
; HAZARD: weak
; CHECK-LABEL: @absent(
; CHECK: phi
; CHECK: load
define void @absent(i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %then, label %latch

then:
  %x = load i8, ptr @optional
  call void (...) @note(i8 %x)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

@ready = global i8 0

; An atomic load writes nothing itself, but another thread may have written `@data` by then.
; HAZARD: atomic
; CHECK-LABEL: @waits(
; CHECK: phi
; CHECK: load i8, ptr @data
define void @waits() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = load i8, ptr @data
  %ready = load atomic i8, ptr @ready acquire, align 1
  call void (...) @note(i8 %x)
  br i1 %again, label %loop, label %done

done:
  ret void
}
