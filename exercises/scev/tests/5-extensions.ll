; A `sext` of a counter with `nsw` is a chain, and so is the address.
; CHECK-LABEL: @signed:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %at = unknown
define void @signed(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = sext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; So is a `zext` of one with `nuw`.
; CHECK-LABEL: @unsigned:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %at = unknown
define void @unsigned(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = zext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nuw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; With no flag, the index can jump from 127 to -128.
; CHECK-LABEL: @wraps:
define void @wraps(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = sext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; With the wrong flag, it can jump from 255 to 0.
; CHECK-LABEL: @crossed:
define void @crossed(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = zext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Without `inbounds`, an address may go round the end of memory.
; HAZARD: offset
; CHECK-LABEL: @round_memory:
define void @round_memory(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %after, %loop ]
  %wide = ptrtoint ptr %at to i128
  %after = getelementptr i8, ptr %at, i64 9223372036854775800
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; `sub`, `mul`, `shl` and a disjoint `or` pass a number on too.
; CHECK-LABEL: @all_kinds:
; CHECK-NOT: %wide = unknown
define void @all_kinds(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %triple = mul nsw i8 %k, -3
  %even = shl nsw i8 %triple, 1
  %odd = or disjoint i8 %even, 1
  %wide = sext i8 %odd to i64
  %up = sub nsw i8 %k, -1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter does not wrap, but what is computed from it without the flag may.
; HAZARD: flags
; CHECK-LABEL: @flag_on_the_counter:
define void @flag_on_the_counter(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %triple = mul i8 %k, 3
  %a = sext i8 %triple to i64
  %even = shl nuw i8 %k, 1
  %b = sext i8 %even to i64
  %odd = or i8 %k, 1
  %c = sext i8 %odd to i64
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A second `sext` keeps the signed number, and so does a `zext nneg`. A plain `zext` does not.
; HAZARD: signedness
; CHECK-LABEL: @twice_signed:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %natural = unknown
define void @twice_signed(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %half = sext i8 %k to i16
  %wide = sext i16 %half to i64
  %natural = zext nneg i8 %k to i64
  %other = zext i16 %half to i64
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; After a `zext`, both readings are the unsigned number.
; CHECK-LABEL: @twice_unsigned:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %natural = unknown
define void @twice_unsigned(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %half = zext i8 %k to i16
  %wide = sext i16 %half to i64
  %natural = zext nneg i8 %k to i64
  %up = add nuw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A `trunc` keeps a number only if it has the flag for that reading.
; HAZARD: flags
; CHECK-LABEL: @truncated:
; CHECK-NOT: %wide = unknown
define void @truncated(i9 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i9 [ %from, %entry ], [ %up, %loop ]
  %fits = trunc nsw i9 %k to i8
  %wide = sext i8 %fits to i64
  %low = trunc i9 %k to i8
  %a = sext i8 %low to i64
  %b = zext i8 %low to i64
  %up = add nuw nsw i9 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; `%i` cannot wrap without becoming poison. Its twin has no flag, and is 0 when the loop is left.
; HAZARD: poison
; CHECK-LABEL: @twins:
define void @twins(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 250, %entry ], [ %next, %latch ]
  %k = phi i8 [ 250, %entry ], [ %up, %latch ]
  %wide = zext i8 %k to i64
  %wrapped = icmp eq i8 %k, 0
  br i1 %wrapped, label %done, label %latch

latch:
  %next = add nuw i8 %i, 1
  %up = add i8 %k, 1
  %more = icmp ule i8 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
