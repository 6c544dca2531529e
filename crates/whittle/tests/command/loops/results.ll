
define dso_local i32 @tenth_fibonacci() {
entry:
  %call = call i32 @fibonacci(i32 noundef 10)
  ret i32 %call
}

define internal i32 @fibonacci(i32 noundef %n) {
entry:
  %n.addr = alloca i32, align 4
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %i = alloca i32, align 4
  %sum = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %a, align 4
  store i32 1, ptr %b, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %2 = load i32, ptr %a, align 4
  %3 = load i32, ptr %b, align 4
  %add = add nsw i32 %2, %3
  store i32 %add, ptr %sum, align 4
  %4 = load i32, ptr %b, align 4
  store i32 %4, ptr %a, align 4
  %5 = load i32, ptr %sum, align 4
  store i32 %5, ptr %b, align 4
  br label %for.inc

for.inc:
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:
  %7 = load i32, ptr %a, align 4
  ret i32 %7
}

define dso_local i32 @sign_of_constant() {
entry:
  %call = call i32 @sign(i32 noundef -7)
  ret i32 %call
}

define internal i32 @sign(i32 noundef %x) {
entry:
  %retval = alloca i32, align 4
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  %0 = load i32, ptr %x.addr, align 4
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.else

if.then:
  store i32 -1, ptr %retval, align 4
  br label %return

if.else:
  %1 = load i32, ptr %x.addr, align 4
  %cmp1 = icmp sgt i32 %1, 0
  br i1 %cmp1, label %if.then2, label %if.else3

if.then2:
  store i32 1, ptr %retval, align 4
  br label %return

if.else3:
  store i32 0, ptr %retval, align 4
  br label %return

return:
  %2 = load i32, ptr %retval, align 4
  ret i32 %2
}

define dso_local i32 @sum_of_numbers(i32 noundef %n) {
entry:
  %n.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %sum, align 4
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp sle i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %sum, align 4
  %add = add nsw i32 %3, %2
  store i32 %add, ptr %sum, align 4
  br label %for.inc

for.inc:
  %4 = load i32, ptr %i, align 4
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:
  %5 = load i32, ptr %sum, align 4
  ret i32 %5
}

define dso_local i32 @sum_of_odd_numbers(i32 noundef %n) {
entry:
  %n.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %sum, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %2 = load i32, ptr %i, align 4
  %mul = mul nsw i32 2, %2
  %add = add nsw i32 %mul, 1
  %3 = load i32, ptr %sum, align 4
  %add1 = add nsw i32 %3, %add
  store i32 %add1, ptr %sum, align 4
  br label %for.inc

for.inc:
  %4 = load i32, ptr %i, align 4
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:
  %5 = load i32, ptr %sum, align 4
  ret i32 %5
}

define dso_local i32 @sum_of_squares(i32 noundef %n) {
entry:
  %n.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %sum, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %i, align 4
  %mul = mul nsw i32 %2, %3
  %4 = load i32, ptr %sum, align 4
  %add = add nsw i32 %4, %mul
  store i32 %add, ptr %sum, align 4
  br label %for.inc

for.inc:
  %5 = load i32, ptr %i, align 4
  %inc = add nsw i32 %5, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:
  %6 = load i32, ptr %sum, align 4
  ret i32 %6
}

define dso_local i32 @multiples(i32 noundef %x) {
entry:
  %x.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  store i32 0, ptr %sum, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 10
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %1 = load i32, ptr %i, align 4
  %rem = srem i32 %1, 2
  %cmp1 = icmp eq i32 %rem, 0
  br i1 %cmp1, label %if.then, label %if.else

if.then:
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %x.addr, align 4
  %mul = mul nsw i32 %2, %3
  %4 = load i32, ptr %sum, align 4
  %add = add nsw i32 %4, %mul
  store i32 %add, ptr %sum, align 4
  br label %if.end

if.else:
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %sum, align 4
  %add2 = add nsw i32 %6, %5
  store i32 %add2, ptr %sum, align 4
  br label %if.end

if.end:
  br label %for.inc

for.inc:
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !11

for.end:
  %8 = load i32, ptr %sum, align 4
  ret i32 %8
}

define dso_local void @below_the_root() {
entry:
  %x = alloca i32, align 4
  store i32 0, ptr %x, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %x, align 4
  %1 = load i32, ptr %x, align 4
  %mul = mul nsw i32 %0, %1
  %cmp = icmp slt i32 %mul, 10000
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %2 = load i32, ptr %x, align 4
  call void @visit(i32 noundef %2)
  br label %for.inc

for.inc:
  %3 = load i32, ptr %x, align 4
  %inc = add nsw i32 %3, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond, !llvm.loop !12

for.end:
  ret void
}

declare void @visit(i32 noundef)

define dso_local void @eight_calls() {
entry:
  %i = alloca i32, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 8
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %1 = load i32, ptr %i, align 4
  %mul = mul nsw i32 %1, 500
  call void @visit(i32 noundef %mul)
  br label %for.inc

for.inc:
  %2 = load i32, ptr %i, align 4
  %inc = add nsw i32 %2, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !13

for.end:
  ret void
}

define dso_local void @hundred_calls() {
entry:
  %i = alloca i32, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 100
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %1 = load i32, ptr %i, align 4
  %mul = mul nsw i32 %1, 500
  call void @visit(i32 noundef %mul)
  br label %for.inc

for.inc:
  %2 = load i32, ptr %i, align 4
  %inc = add nsw i32 %2, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !14

for.end:
  ret void
}

define dso_local void @idle(i32 noundef %n, i32 noundef %step) {
entry:
  %n.addr = alloca i32, align 4
  %step.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %step, ptr %step.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp ne i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:
  br label %for.inc

for.inc:
  %2 = load i32, ptr %step.addr, align 4
  %3 = load i32, ptr %i, align 4
  %add = add i32 %3, %2
  store i32 %add, ptr %i, align 4
  br label %for.cond, !llvm.loop !15

for.end:
  ret void
}

!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
!13 = distinct !{!13, !7}
!14 = distinct !{!14, !7}
!15 = distinct !{!15, !7}
