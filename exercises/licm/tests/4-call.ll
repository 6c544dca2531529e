declare i8 @length(ptr) memory(argmem: read) willreturn nounwind
declare i8 @hash(i8) memory(none) willreturn nounwind

; The loop writes another array than the one that `@length` reads.
; CHECK-LABEL: @blank(
; CHECK: phi
; CHECK-NOT: call i8 @length
define void @blank(ptr noalias %to, ptr %text) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr %to, i8 %i
  store i8 32, ptr %at
  %next = add i8 %i, 1
  %length = call i8 @length(ptr %text)
  %go = icmp slt i8 %next, %length
  br i1 %go, label %loop, label %done

done:
  ret void
}

declare void @show(i8)

; `@hash` reads no memory, so it does not matter what `@show` writes.
; CHECK-LABEL: @repeat(
; CHECK: phi
; CHECK-NOT: call i8 @hash
define void @repeat(i8 %key) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %hash = call i8 @hash(i8 %key)
  call void @show(i8 %hash)
  br i1 %again, label %loop, label %done

done:
  ret void
}

; A load and another pure call change nothing.
; CHECK-LABEL: @readers(
; CHECK: phi
; CHECK-NOT: call i8 @length
define i8 @readers(ptr %text) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %i = zext i1 %again to i8
  %at = getelementptr i8, ptr %text, i8 %i
  %letter = load i8, ptr %at
  %hash = call i8 @hash(i8 %letter)
  %length = call i8 @length(ptr %text)
  %sum = add i8 %hash, %length
  %differs = icmp ne i8 %sum, 0
  %go = and i1 %again, %differs
  br i1 %go, label %loop, label %done

done:
  ret i8 %sum
}
