@table = global [2 x i32] zeroinitializer
@last = alias i32, getelementptr (i8, ptr @table, i64 4)

; A `select` points into one of its objects, and into no other.
; HAZARD: escape
; CHECK-LABEL: @either:
; CHECK: store %chosen, store %c: never
define i32 @either(i1 %which) {
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  %chosen = select i1 %which, ptr %a, ptr %b
  store i32 1, ptr %b
  store i32 2, ptr %chosen
  store i32 3, ptr %c
  %x = load i32, ptr %b
  ret i32 %x
}

; Two names need not be two variables.
; CHECK-LABEL: @two_names:
define i32 @two_names(i1 %which, ptr noalias %spare) {
  %chosen = select i1 %which, ptr @last, ptr %spare
  store i32 1, ptr %chosen
  %x = load i32, ptr getelementptr (i8, ptr @table, i64 4)
  ret i32 %x
}

@bytes = global [2 x i8] zeroinitializer

; A pointer that walks along an array stays in it, but may be at any element.
; CHECK-LABEL: @walk:
; CHECK: store %p, store @table: never
define void @walk() {
entry:
  %second = getelementptr i8, ptr @bytes, i64 1
  br label %loop

loop:
  %p = phi ptr [ @bytes, %entry ], [ %next, %loop ]
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i8 1, ptr %p
  store i8 2, ptr @table
  store i8 3, ptr %second
  %next = getelementptr i8, ptr %p, i64 1
  br i1 %again, label %loop, label %done

done:
  ret void
}

; Every pair counts. These two meet only in the first object of one and the second of the other.
; HAZARD: escape
; CHECK-LABEL: @crossed:
define void @crossed(i1 %one, i1 %other) {
  %a = alloca i8
  %b = alloca i8
  %c = alloca i8
  %p = select i1 %one, ptr %a, ptr %b
  %q = select i1 %other, ptr %c, ptr %a
  store i8 1, ptr %p
  store i8 2, ptr %q
  store i8 3, ptr %p
  ret void
}

; In a block that never runs, a pointer can be computed from itself. The search must still end.
; HAZARD: unreachable
; CHECK-LABEL: @ring:
define void @ring() {
entry:
  %slot = alloca i8
  br label %join

dead:
  %self = getelementptr i8, ptr %self, i64 1
  br label %join

join:
  %p = phi ptr [ %self, %dead ], [ %slot, %entry ]
  store i8 1, ptr @bytes
  store i8 2, ptr %p
  store i8 3, ptr %slot
  ret void
}

; `%a` is more than `REACH` choices away. A search that gives up must answer `may`.
; CHECK-LABEL: @deep:
define void @deep(i1 %c) {
  %a = alloca i8
  %b = alloca i8
  %p1 = select i1 %c, ptr %b, ptr %a
  %p2 = select i1 %c, ptr %b, ptr %p1
  %p3 = select i1 %c, ptr %b, ptr %p2
  %p4 = select i1 %c, ptr %b, ptr %p3
  %p5 = select i1 %c, ptr %b, ptr %p4
  %p6 = select i1 %c, ptr %b, ptr %p5
  %p7 = select i1 %c, ptr %b, ptr %p6
  %p8 = select i1 %c, ptr %b, ptr %p7
  %p9 = select i1 %c, ptr %b, ptr %p8
  %p10 = select i1 %c, ptr %b, ptr %p9
  %p11 = select i1 %c, ptr %b, ptr %p10
  %p12 = select i1 %c, ptr %b, ptr %p11
  %p13 = select i1 %c, ptr %b, ptr %p12
  %p14 = select i1 %c, ptr %b, ptr %p13
  %p15 = select i1 %c, ptr %b, ptr %p14
  %p16 = select i1 %c, ptr %b, ptr %p15
  %p17 = select i1 %c, ptr %b, ptr %p16
  %p18 = select i1 %c, ptr %b, ptr %p17
  store i8 1, ptr %a
  store i8 2, ptr %p18
  ret void
}

; Likewise if a phi has more than `REACH` entries. Only the last of them matters here.
; CHECK-LABEL: @wide:
define void @wide() {
entry:
  %a = alloca i8
  %b = alloca i8
  br label %join

d1: br label %join
d2: br label %join
d3: br label %join
d4: br label %join
d5: br label %join
d6: br label %join
d7: br label %join
d8: br label %join
d9: br label %join
d10: br label %join
d11: br label %join
d12: br label %join
d13: br label %join
d14: br label %join
d15: br label %join
d16: br label %join
d17: br label %join

join:
  %p = phi ptr [ %b, %d1 ], [ %b, %d2 ], [ %b, %d3 ], [ %b, %d4 ], [ %b, %d5 ],
               [ %b, %d6 ], [ %b, %d7 ], [ %b, %d8 ], [ %b, %d9 ], [ %b, %d10 ],
               [ %b, %d11 ], [ %b, %d12 ], [ %b, %d13 ], [ %b, %d14 ], [ %b, %d15 ],
               [ %b, %d16 ], [ %b, %d17 ], [ %a, %entry ]
  store i8 1, ptr %a
  store i8 2, ptr %p
  ret void
}

@usual = weak alias i8, ptr @bytes

; The linker may give a weak name to any variable, or leave it with this one.
; HAZARD: weak
; CHECK-LABEL: @weak_name:
; CHECK-DAG: store @usual, store @bytes: may
; CHECK-DAG: store @usual, store @table: may
define void @weak_name() {
  store i8 1, ptr @usual
  store i8 2, ptr @bytes
  store i8 3, ptr @table
  ret void
}

; Any other second name is as good as the first.
; CHECK-LABEL: @second_name:
; CHECK-DAG: store @last, store @bytes: never
define void @second_name() {
  store i32 1, ptr @last
  store i8 2, ptr @bytes
  store i32 3, ptr @table
  store i64 4, ptr @table, align 4
  ret void
}
