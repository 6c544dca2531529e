; BEYOND-LLVM: LLVM looks only for calls that return twice inside the callee.

define internal i32 @checkpoint(ptr %save, i1 %careful) returns_twice {
entry:
  br i1 %careful, label %guard, label %done

guard:
  %again = call i32 %save()
  ret i32 %again

done:
  ret i32 0
}

; Only the mark on the callee tells later passes that control may come back here a second time.
; HAZARD: returns-twice
; CHECK-LABEL: define {{.*}}@resumes(
; CHECK: call i32 @checkpoint(
define i32 @resumes(ptr %save, i1 %careful) {
  %again = call i32 @checkpoint(ptr %save, i1 %careful)
  ret i32 %again
}
