; One lane is poison, and the other is not. As one number, the vector would be poison all through.
; HAZARD: vector, poison
define i8 @lane() {
  %slot = alloca <2 x i8>
  store <2 x i8> <i8 1, i8 poison>, ptr %slot
  %first = load i8, ptr %slot
  ret i8 %first
}

; Likewise, the wider load is poison, but the byte is not.
; HAZARD: poison
define i8 @byte(i1 %c) {
  %slot = alloca i16
  %second = getelementptr i8, ptr %slot, i64 1
  %x = zext i1 %c to i8
  store i8 %x, ptr %slot
  store i8 poison, ptr %second
  %both = load i16, ptr %slot
  %first = load i8, ptr %slot
  ret i8 %first
}
