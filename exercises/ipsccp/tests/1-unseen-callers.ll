; This file only passes 1, but another may pass anything.
define i8 @exported(i8 %x) {
  %sum = add i8 %x, 1
  ret i8 %sum
}

define internal i8 @callback(i8 %x) {
  %sum = add i8 %x, 2
  ret i8 %sum
}

; The only direct call passes 1, but there is also one through a pointer.
; HAZARD: indirect-call
define i8 @caller(i8 %x, i1 %which) {
  %a = call i8 @exported(i8 1)
  %b = call i8 @callback(i8 1)
  %target = select i1 %which, ptr @callback, ptr @exported
  %c = call i8 %target(i8 %x)
  %sum = add i8 %a, %b
  %total = add i8 %sum, %c
  ret i8 %total
}

@table = internal constant [1 x ptr] [ptr @listed]

define internal i8 @listed(i8 %x, i8 %y) {
  %difference = sub i8 %x, %y
  ret i8 %difference
}

; The address of `@listed` is in a table, and in no instruction. Both of its parameters vary.
; HAZARD: indirect-call
define i8 @by_table(i8 %x) {
  %direct = call i8 @listed(i8 3, i8 1)
  %target = load ptr, ptr @table
  %indirect = call i8 %target(i8 5, i8 %x)
  %product = mul i8 %direct, %indirect
  ret i8 %product
}

; The linker may pick this copy for the calls of other files too.
; HAZARD: odr
define linkonce_odr i8 @shared(i8 %x) {
  ret i8 %x
}

define internal i8 @narrow(i8 %x) {
  %sum = add i8 %x, 3
  ret i8 %sum
}

; A call that does not fit its callee is no error as long as it does not run. No fact crosses it.
; HAZARD: indirect-call
define i32 @misfit(i1 %never) {
entry:
  %one = call i8 @shared(i8 1)
  br i1 %never, label %call, label %done

call:
  %result = call i32 @narrow(i32 1)
  ret i32 %result

done:
  ret i32 0
}
