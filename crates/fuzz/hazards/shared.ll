; What templates may use without declaring it, one to a line. A line may use those above it.

; A volatile store here shows a value of any type.
@seen = global [64 x i8] zeroinitializer, align 64
@data = global [8 x i64] [i64 1, i64 -2, i64 3, i64 -4, i64 5, i64 -6, i64 7, i64 -8], align 16
@spare = global [8 x i64] zeroinitializer, align 16
@data.again = alias i8, ptr @data
@data.inside = alias i8, getelementptr (i8, ptr @data, i64 16)
@kept = global ptr null
@flag = global i8 0
@absent = extern_weak global [8 x i64], align 16
@letters = constant [64 x i8] c"Pack my box with five dozen liquor jugs, and \FF\80\81\FE 0123456789 end", align 16

; These touch none of the program's memory.
declare void @note(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare i1 @ask() nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @ticket(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @formula(i32) nounwind willreturn memory(none)
declare i32 @may_hang(i32) nounwind memory(none)
declare i32 @may_unwind(i32) willreturn memory(none)
declare void @may_exit(i32) nounwind memory(inaccessiblemem: readwrite)
declare void @may_throw(i32) willreturn memory(inaccessiblemem: readwrite)
declare void @unique() noduplicate nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @by_value(ptr byval([16 x i8]) align 1) nounwind willreturn memory(argmem: read)

declare void @anything()
declare void @give_up() noreturn
declare i32 @comes_back_twice() returns_twice
declare void @writes_all() nounwind willreturn
declare i32 @reads_all() nounwind willreturn memory(read)
declare i32 @reads(ptr captures(none)) nounwind willreturn memory(argmem: read)
declare void @writes(ptr captures(none)) nounwind willreturn memory(argmem: readwrite)
declare void @copies(ptr readonly captures(none), ptr captures(none)) nounwind willreturn memory(argmem: readwrite)
declare void @keeps(ptr) nounwind willreturn
declare void @takes_more(i32, ...)
declare void @mixes(i64, double, float, <4 x i32>, i8 signext)
declare noalias ptr @calloc(i64, i64) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @exit(i32) noreturn nounwind

define internal ptr @same(ptr %p) noinline nounwind willreturn memory(none) { ret ptr %p }
define internal void @hand_over(ptr %p, ptr captures(none) %to) noinline nounwind willreturn memory(argmem: write) { store ptr %p, ptr %to  ret void }
define internal i32 @quotient(i32 %x) noinline nounwind willreturn memory(none) { %q = udiv i32 100, %x  ret i32 %q }
define internal void @bump(ptr %p) noinline { %old = load i8, ptr %p  %new = add i8 %old, 1  store i8 %new, ptr %p  ret void }
define internal void @exit_if(i1 %c) noinline nounwind { br i1 %c, label %out, label %on  out: call void @exit(i32 3)  unreachable  on: ret void }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
