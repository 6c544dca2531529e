target triple = "x86_64-unknown-linux-gnu"

@memory = global [512 x i8] zeroinitializer, align 16

; Nothing says that the arrays are apart.
; HAZARD: provenance
; CHECK-LABEL: @copy(
; CHECK: store <{{[0-9]+}} x i32>
define void @copy(ptr %out, ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The same, with every gap from -64 to 63 bytes.
; HAZARD: offset, signedness
; CHECK-LABEL: @shifted(
; CHECK: store <{{[0-9]+}} x i32>
define void @shifted(ptr %base, i7 %gap) {
entry:
  %a = getelementptr i8, ptr %base, i64 64
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at, align 1
  %y = add i32 %x, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 17
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each gap is tried. The bad ones are 1 to 63, and the addition changes every byte.
; HAZARD: offset
; CHECK-LABEL: @every_gap(
; CHECK: store <{{[0-9]+}} x i32>
define void @every_gap(i7 %gap) {
entry:
  %a = getelementptr i8, ptr @memory, i64 128
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at, align 1
  %y = add i32 %x, 16843009
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}

; With elements of eight bytes, half as many lanes reach as far.
; CHECK-LABEL: @every_gap_long(
define void @every_gap_long(i7 %gap) {
entry:
  %a = getelementptr i8, ptr @memory, i64 128
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i64, ptr %a, i64 %i
  %x = load i64, ptr %x.at, align 1
  %y = add i64 %x, 72340172838076673
  %out.to = getelementptr i64, ptr %out, i64 %i
  store i64 %y, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 8
  br i1 %go, label %loop, label %done

done:
  ret void
}

; With AVX2 there are twice as many lanes, and the bad gaps are 1 to 127.
; CHECK-LABEL: @every_gap_avx(
define void @every_gap_avx(i7 %gap) "target-features"="+avx2" {
entry:
  %far = zext i7 %gap to i64
  %out = getelementptr i8, ptr @memory, i64 %far
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr @memory, i64 %i
  %x = load i32, ptr %x.at, align 1
  %y = add i32 %x, 16843009
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 32
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Two stores need a check as well. Of two to one place, the later trip must win.
; CHECK-LABEL: @two_stores(
define void @two_stores(i5 %gap) {
entry:
  %middle = getelementptr i32, ptr @memory, i64 16
  %out = getelementptr i32, ptr %middle, i5 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %memory.to = getelementptr i32, ptr @memory, i64 %i
  store i32 1, ptr %memory.to
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 2, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}

; When `%same` is true, `%out` is `%a + 1` under another name.
; HAZARD: escape
; CHECK-LABEL: @same_array(
define void @same_array(ptr noalias %a, ptr noalias %b, i1 %same) {
entry:
  %ahead = getelementptr i32, ptr %a, i64 1
  %out = select i1 %same, ptr %ahead, ptr %b
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
