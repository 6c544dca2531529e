; It loads only when it is told that the pointer is good.
; HAZARD: trap
define internal i8 @fetch(ptr %p, i1 %valid) {
entry:
  br i1 %valid, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 -1
}

define i8 @caller(ptr %p, i1 %valid) {
  %value = call i8 @fetch(ptr %p, i1 %valid)
  ret i8 %value
}

; One part is certain to be loaded, which says nothing of the other.
; HAZARD: trap
define internal i8 @optional_field(ptr %p, i1 %wanted) {
entry:
  %tag = load i8, ptr %p
  br i1 %wanted, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 1
  %extra = load i8, ptr %at
  %value = add i8 %tag, %extra
  ret i8 %value

skip:
  ret i8 0
}

define i8 @short_record() {
  %slot = alloca i8
  store i8 1, ptr %slot
  %result = call i8 @optional_field(ptr %slot, i1 false)
  ret i8 %result
}

; The load is in a loop that may make no trip.
; HAZARD: zero-trips
define internal i8 @repeat(ptr %p, i2 %n) {
entry:
  br label %test

test:
  %i = phi i2 [ %n, %entry ], [ %less, %body ]
  %total = phi i8 [ 0, %entry ], [ %sum, %body ]
  %last = icmp eq i2 %i, 0
  br i1 %last, label %done, label %body

body:
  %value = load i8, ptr %p
  %sum = add i8 %total, %value
  %less = sub i2 %i, 1
  br label %test

done:
  ret i8 %total
}

define i8 @no_trips() {
  %result = call i8 @repeat(ptr null, i2 0)
  ret i8 %result
}
