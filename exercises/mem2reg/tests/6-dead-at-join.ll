; Two values meet at %join, but every path from there writes the slot before it reads it.
; CHECK-LABEL: @overwritten(
; CHECK-NOT: {{alloca|load|store|phi}}
define i8 @overwritten(i1 %c, i8 %x) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

join:
  store i8 %x, ptr %slot
  br label %done

done:
  %value = load i8, ptr %slot
  ret i8 %value
}

; Here %join writes the slot too, but reads it first. So this phi is needed.
; CHECK-LABEL: @read_first(
; CHECK-NOT: {{alloca|load|store}}
define i8 @read_first(i1 %c, i8 %x) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

join:
  %value = load i8, ptr %slot
  store i8 %x, ptr %slot
  ret i8 %value
}

; One path from %join writes the slot before the load, but the other does not. So the phi is needed.
; CHECK-LABEL: @live_on_one_path(
; CHECK-NOT: {{alloca|load|store}}
define i8 @live_on_one_path(i1 %c, i1 %d) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

join:
  br i1 %d, label %write, label %skip

write:
  store i8 3, ptr %slot
  br label %done

skip:
  br label %done

done:
  %value = load i8, ptr %slot
  ret i8 %value
}

; %update reads and then writes. The search must go on from it, back to %join.
; CHECK-LABEL: @read_further_on(
; CHECK-NOT: {{alloca|load|store}}
define i8 @read_further_on(i1 %c) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

join:
  br label %update

update:
  %value = load i8, ptr %slot
  store i8 3, ptr %slot
  ret i8 %value
}

; %join has a load, but only after a store of its own. So it needs no phi.
; CHECK-LABEL: @written_first(
; CHECK-NOT: {{alloca|load|store|phi}}
define i8 @written_first(i1 %c, i8 %x) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

join:
  store i8 %x, ptr %slot
  %value = load i8, ptr %slot
  ret i8 %value
}
