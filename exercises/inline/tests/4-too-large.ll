declare void @note(i32, i32)

define void @chatty(i32 %x) {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  ret void
}

; Thirteen calls are too much to copy. Other files may call @chatty, so the original must stay too.
; CHECK-LABEL: @once(
; CHECK: call void @chatty(
define void @once(i32 %a) {
  %b = mul i32 %a, %a
  %c = add i32 %b, 1
  %d = mul i32 %c, %a
  %e = add i32 %d, 2
  call void @chatty(i32 %e)
  ret void
}

; CHECK-LABEL: define {{.*}}@greedy(
define void @greedy(i1 %never) {
entry:
  br i1 %never, label %grab, label %done

grab:
  %all = alloca [64 x i8], i64 -1, align 1
  br label %done

done:
  ret void
}

; A slot that is never made may be absurdly large. Adding up its weight must not overflow.
; CHECK-LABEL: define {{.*}}@modest(
define void @modest(i1 %never) {
  call void @greedy(i1 %never)
  ret void
}
