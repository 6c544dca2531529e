; Other files call it with a pointer.
define i8 @exported(ptr %p) {
  %value = load i8, ptr %p
  ret i8 %value
}

; So does the call through `%target`.
define internal i8 @callback(ptr %p) {
  %value = load i8, ptr %p
  %negated = sub i8 0, %value
  ret i8 %negated
}

; HAZARD: indirect-call
define i8 @caller(ptr %p, i1 %which) {
  %direct = call i8 @callback(ptr %p)
  %target = select i1 %which, ptr @callback, ptr @exported
  %indirect = call i8 %target(ptr %p)
  %product = mul i8 %direct, %indirect
  ret i8 %product
}

@table = internal constant [1 x ptr] [ptr @listed]

; Its address is in a table, and in no instruction.
; HAZARD: indirect-call
define internal i8 @listed(ptr %p) {
  %value = load i8, ptr %p
  ret i8 %value
}

; Other files may have a copy of this one, and the linker may pick theirs, which takes a pointer.
; HAZARD: odr
define linkonce_odr i8 @shared(ptr %p) {
  %value = load i8, ptr %p
  ret i8 %value
}

; So it may here.
; HAZARD: weak
define weak i8 @fallback(ptr %p) {
  %value = load i8, ptr %p
  ret i8 %value
}

define i8 @by_table(ptr %p) {
  %target = load ptr, ptr @table
  %a = call i8 %target(ptr %p)
  %b = call i8 @listed(ptr %p)
  %c = call i8 @shared(ptr %p)
  %d = call i8 @fallback(ptr %p)
  %ab = add i8 %a, %b
  %cd = add i8 %c, %d
  %all = mul i8 %ab, %cd
  ret i8 %all
}
