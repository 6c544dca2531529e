; One lane is read. The other may be poison alone, so the vector must not become one integer.
; HAZARD: vector, poison
; CHECK-LABEL: @one_lane(
define i8 @one_lane(i8 noundef %x) {
  %slot = alloca <2 x i8>
  %vector = insertelement <2 x i8> poison, i8 %x, i32 1
  store <2 x i8> %vector, ptr %slot
  %second = getelementptr i8, ptr %slot, i64 1
  %lane = load i8, ptr %second
  ret i8 %lane
}

; All accesses have one type, but the load takes a lane from each store.
; HAZARD: vector, offset
; CHECK-LABEL: @between(
define <2 x i8> @between(<2 x i8> %a, <2 x i8> %b) {
  %slot = alloca [2 x <2 x i8>]
  %middle = getelementptr i8, ptr %slot, i64 1
  %second = getelementptr i8, ptr %slot, i64 2
  store <2 x i8> %a, ptr %slot
  store <2 x i8> %b, ptr %second
  %x = load <2 x i8>, ptr %middle, align 1
  ret <2 x i8> %x
}

; The same bytes, as two types of vector. The poison lane spoils only half of the result.
; HAZARD: vector, poison
; CHECK-LABEL: @other_lanes(
define <2 x i16> @other_lanes(<4 x i8> noundef %a) {
  %slot = alloca <4 x i8>
  %spoilt = insertelement <4 x i8> %a, i8 poison, i32 0
  store <4 x i8> %spoilt, ptr %slot
  %x = load <2 x i16>, ptr %slot
  ret <2 x i16> %x
}

; These lanes are bits, and have no addresses of their own.
; HAZARD: vector, width
; CHECK-LABEL: @mask(
define i8 @mask(<8 x i1> noundef %bits) {
  %slot = alloca i8
  store <8 x i1> %bits, ptr %slot
  %x = load i8, ptr %slot
  ret i8 %x
}

; A struct is stored whole. Its second field is after the padding, and its first may be poison alone.
; HAZARD: aggregate
; CHECK-LABEL: @padded(
; CHECK-NOT: {{alloca|load|store}}
define i32 @padded(i32 %x) {
  %slot = alloca { i8, i32 }
  %whole = insertvalue { i8, i32 } poison, i32 %x, 1
  store { i8, i32 } %whole, ptr %slot
  %second = getelementptr i8, ptr %slot, i64 4
  %field = load i32, ptr %second
  ret i32 %field
}

; Neither access starts at a multiple of the vector's size, and they overlap. A lane may be poison.
; HAZARD: vector, poison
; CHECK-LABEL: @askew(
define <4 x i8> @askew(<4 x i8> %a) {
  %slot = alloca [8 x i8]
  %second = getelementptr i8, ptr %slot, i64 1
  %third = getelementptr i8, ptr %slot, i64 2
  %spoilt = insertelement <4 x i8> %a, i8 poison, i32 0
  store <4 x i8> %spoilt, ptr %second, align 1
  %x = load <4 x i8>, ptr %third, align 1
  ret <4 x i8> %x
}

; Each of two vectors keeps its poison lane apart from the other lane.
; HAZARD: vector, poison
; CHECK-LABEL: @two_vectors(
; CHECK-NOT: {{alloca|load|store}}
define <2 x i8> @two_vectors() {
  %slot = alloca [2 x <2 x i8>]
  %second = getelementptr i8, ptr %slot, i64 2
  store <2 x i8> <i8 1, i8 poison>, ptr %slot
  store <2 x i8> <i8 2, i8 poison>, ptr %second
  %a = load <2 x i8>, ptr %slot
  %b = load <2 x i8>, ptr %second
  %sum = add <2 x i8> %a, %b
  ret <2 x i8> %sum
}

; This vector is half a byte, so no integer of whole bytes has its bits.
; HAZARD: vector, width
; CHECK-LABEL: @half_a_byte(
define <4 x i1> @half_a_byte(<4 x i1> %bits) {
  %slot = alloca [2 x i8]
  %second = getelementptr i8, ptr %slot, i64 1
  store <4 x i1> %bits, ptr %second
  %x = load <4 x i1>, ptr %second
  ret <4 x i1> %x
}
