define internal i8 @scale(i8 %x, i8 %factor) {
  %product = mul i8 %x, %factor
  ret i8 %product
}

; One call passes 3 and the other 5.
define i8 @two_factors(i8 %x) {
  %first = call i8 @scale(i8 %x, i8 3)
  %second = call i8 @scale(i8 %x, i8 5)
  %mixed = xor i8 %first, %second
  ret i8 %mixed
}

define internal i8 @square(i8 %x) {
  %product = mul i8 %x, %x
  ret i8 %product
}

; The argument looks constant on the first visit only.
define i8 @squares() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %loop ]
  %square = call i8 @square(i8 %i)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %square
}

define internal float @invert(float %x) {
  %inverse = fdiv float 1.0, %x
  ret float %inverse
}

; The two zeros compare equal, and are not the same.
; HAZARD: float
define float @zeros(i1 %which) {
  %plus = call float @invert(float 0.0)
  %minus = call float @invert(float -0.0)
  %result = select i1 %which, float %plus, float %minus
  ret float %result
}

define internal i8 @second(<2 x i8> %lanes, { i8, i8 } %fields) {
  %lane = extractelement <2 x i8> %lanes, i32 1
  %field = extractvalue { i8, i8 } %fields, 1
  %sum = add i8 %lane, %field
  ret i8 %sum
}

; These arguments agree only in their first halves.
; HAZARD: vector, aggregate
define i8 @halves() {
  %a = call i8 @second(<2 x i8> <i8 1, i8 2>, { i8, i8 } { i8 1, i8 16 })
  %b = call i8 @second(<2 x i8> <i8 1, i8 3>, { i8, i8 } { i8 1, i8 32 })
  %product = mul i8 %a, %b
  ret i8 %product
}

define internal i128 @high(i128 %x) {
  %top = lshr i128 %x, 64
  ret i128 %top
}

; These agree in their low 64 bits.
; HAZARD: width
define i128 @wide() {
  %a = call i128 @high(i128 1)
  %b = call i128 @high(i128 18446744073709551617)
  %difference = sub i128 %a, %b
  ret i128 %difference
}

define internal i8 @same(i8 %x) {
  ret i8 %x
}

; One call passes poison and one `undef`. Neither may stand for what the third passes.
; HAZARD: poison, undef
define i8 @undefined() {
  %a = call i8 @same(i8 poison)
  %b = call i8 @same(i8 4)
  %c = call i8 @same(i8 undef)
  ret i8 %b
}

@bytes = global [2 x i8] [i8 1, i8 2]

define internal i8 @get(ptr %p) {
  %value = load i8, ptr %p
  ret i8 %value
}

; These point into one variable, at different offsets.
; HAZARD: offset
define i8 @neighbours() {
  %a = call i8 @get(ptr @bytes)
  %b = call i8 @get(ptr getelementptr (i8, ptr @bytes, i64 1))
  %difference = sub i8 %a, %b
  ret i8 %difference
}
