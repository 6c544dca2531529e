; The store needs a phi at %inner. That phi needs another at %outer, though no store's frontier
; has it.
; CHECK-LABEL: @nested(
; CHECK-NOT: {{alloca|load|store}}
define i8 @nested(i1 %a, i1 %b) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %a, label %test, label %outer

test:
  br i1 %b, label %then, label %inner

then:
  store i8 2, ptr %slot
  br label %inner

inner:
  br label %outer

outer:
  %value = load i8, ptr %slot
  ret i8 %value
}

; Here it takes three rounds: the phi at %inner needs one at %middle, and that one at %outer.
; CHECK-LABEL: @three_deep(
; CHECK-NOT: {{alloca|load|store}}
define i8 @three_deep(i1 %a, i1 %b, i1 %c) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %a, label %second, label %outer

second:
  br i1 %b, label %third, label %middle

third:
  br i1 %c, label %then, label %inner

then:
  store i8 2, ptr %slot
  br label %inner

inner:
  br label %middle

middle:
  br label %outer

outer:
  %value = load i8, ptr %slot
  ret i8 %value
}
