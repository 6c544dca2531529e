; A `memset` gives each field its byte, over and over.
; CHECK-LABEL: @filled(
; CHECK-NOT: {{alloca|call void @llvm.memset}}
define i32 @filled(i8 %byte, i32 %a) {
  %triple = alloca [3 x i32]
  %last = getelementptr i32, ptr %triple, i64 2
  call void @llvm.memset.p0.i64(ptr %triple, i8 %byte, i64 12, i1 false)
  store i32 %a, ptr %triple
  %x = load i32, ptr %triple
  %z = load i32, ptr %last
  %gap = sub i32 %x, %z
  ret i32 %gap
}

; The fill starts inside the slot, and ends before its end. It covers a `float` and half an `i32`.
; CHECK-LABEL: @partly(
; CHECK-NOT: {{alloca|call}}
define float @partly(i8 noundef %byte, i32 noundef %n, ptr %to) {
  %slot = alloca { i32, float }
  %middle = getelementptr i8, ptr %slot, i64 2
  %second = getelementptr i8, ptr %slot, i64 4
  store i32 %n, ptr %slot
  call void @llvm.memset.p0.i64(ptr %middle, i8 %byte, i64 6, i1 false)
  %first = load i32, ptr %slot
  store i32 %first, ptr %to
  %x = load float, ptr %second
  ret float %x
}

; How many bytes are filled is not known until the program runs. It may be none.
; CHECK-LABEL: @some_bytes(
define i8 @some_bytes(i1 %any) {
  %slot = alloca [2 x i8]
  %length = zext i1 %any to i64
  store i8 1, ptr %slot
  call void @llvm.memset.p0.i64(ptr %slot, i8 2, i64 %length, i1 false)
  %x = load i8, ptr %slot
  ret i8 %x
}

; A fill of no bytes covers no piece.
; CHECK-LABEL: @no_bytes(
define i16 @no_bytes(i16 %v) {
  %slot = alloca [2 x i16]
  store i16 %v, ptr %slot
  call void @llvm.memset.p0.i64(ptr %slot, i8 2, i64 0, i1 false)
  %x = load i16, ptr %slot
  ret i16 %x
}

; A volatile fill must stay.
; HAZARD: volatile
; CHECK-LABEL: @watched_fill(
; CHECK: call void @llvm.memset{{.*}}i1 true
define void @watched_fill() {
  %slot = alloca [3 x i64]
  call void @llvm.memset.p0.i64(ptr %slot, i8 2, i64 24, i1 true)
  ret void
}

; The fill ends in the middle of a vector.
; HAZARD: vector
; CHECK-LABEL: @first_lane(
define <2 x i8> @first_lane(<2 x i8> %v) {
  %slot = alloca <2 x i8>
  store <2 x i8> %v, ptr %slot
  call void @llvm.memset.p0.i64(ptr %slot, i8 7, i64 1, i1 false)
  %x = load <2 x i8>, ptr %slot
  ret <2 x i8> %x
}

; This one starts there.
; HAZARD: vector
; CHECK-LABEL: @last_lane(
define <2 x i8> @last_lane(<2 x i8> %v) {
  %slot = alloca <2 x i8>
  %second = getelementptr i8, ptr %slot, i64 1
  store <2 x i8> %v, ptr %slot
  call void @llvm.memset.p0.i64(ptr %second, i8 7, i64 1, i1 false)
  %x = load <2 x i8>, ptr %slot
  ret <2 x i8> %x
}

; Each lane gets one bit of the byte, and not the whole of it.
; HAZARD: vector, width
; CHECK-LABEL: @filled_mask(
define <8 x i1> @filled_mask(i8 noundef %byte) {
  %slot = alloca <8 x i1>
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 1, i1 false)
  %x = load <8 x i1>, ptr %slot
  ret <8 x i1> %x
}

; Three lanes take the room of four, and the fill covers that byte too.
; HAZARD: vector
; CHECK-LABEL: @three_lanes(
define <3 x i8> @three_lanes(ptr %to, <3 x i8> %v) {
  %slot = alloca <3 x i8>
  call void @llvm.memset.p0.i64(ptr %slot, i8 7, i64 4, i1 false)
  store <3 x i8> %v, ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 4, i1 false)
  %x = load <3 x i8>, ptr %slot
  ret <3 x i8> %x
}

; These lanes are a byte and a half each, so they get different bits.
; HAZARD: vector, width
; CHECK-LABEL: @odd_lanes(
define <2 x i12> @odd_lanes(i8 noundef %byte) {
  %slot = alloca <2 x i12>
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 4, i1 false)
  %x = load <2 x i12>, ptr %slot
  ret <2 x i12> %x
}

; Each lane of a whole vector is filled.
; HAZARD: vector
; CHECK-LABEL: @all_lanes(
; CHECK-NOT: alloca
define <2 x i16> @all_lanes(i8 %byte) {
  %slot = alloca <2 x i16>
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 4, i1 false)
  %x = load <2 x i16>, ptr %slot
  ret <2 x i16> %x
}

; This fill never runs, but the pass must not try to list its pieces: there would be billions.
; HAZARD: offset
; CHECK-LABEL: @huge(
define i8 @huge() {
entry:
  br i1 false, label %fill, label %skip

fill:
  %slot = alloca [100000000000 x i8]
  call void @llvm.memset.p0.i64(ptr %slot, i8 7, i64 100000000000, i1 false)
  %x = load i8, ptr %slot
  ret i8 %x

skip:
  ret i8 0
}

; The fill covers the middle lanes. The first is poison, and must not spoil the others.
; HAZARD: vector, poison
; CHECK-LABEL: @middle_lanes(
define <4 x i8> @middle_lanes() {
  %slot = alloca <4 x i8>
  %second = getelementptr i8, ptr %slot, i64 1
  store <4 x i8> <i8 poison, i8 1, i8 2, i8 3>, ptr %slot
  call void @llvm.memset.p0.i64(ptr %second, i8 7, i64 2, i1 false)
  %x = load <4 x i8>, ptr %slot
  ret <4 x i8> %x
}

; A struct is filled, and loaded whole.
; HAZARD: aggregate
; CHECK-LABEL: @filled_struct(
; CHECK-NOT: alloca
define { i8, i16 } @filled_struct(i8 %byte) {
  %slot = alloca { i8, i16 }
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 4, i1 false)
  %whole = load { i8, i16 }, ptr %slot
  ret { i8, i16 } %whole
}
