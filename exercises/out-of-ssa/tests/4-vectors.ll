; REGISTERS: 3

; No register is left for the value that is set aside. As a `Float`, only half of it would be spilled.
; HAZARD: vector
define void @vectors(ptr %p, ptr %q, ptr %r) {
entry:
  %x = load <4 x i32>, ptr %p, align 1
  %y = load <4 x i32>, ptr %q, align 1
  %z = load <4 x i32>, ptr %r, align 1
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi <4 x i32> [ %x, %entry ], [ %b, %loop ]
  %b = phi <4 x i32> [ %y, %entry ], [ %c, %loop ]
  %c = phi <4 x i32> [ %z, %entry ], [ %a, %loop ]
  store <4 x i32> %a, ptr %p, align 1
  store <4 x i32> %b, ptr %q, align 1
  store <4 x i32> %c, ptr %r, align 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Nor will a `Vector` do for 256 bits.
; HAZARD: vector
define void @wide_vectors(ptr %p, ptr %q, ptr %r) "target-features"="+avx2" {
entry:
  %x = load <8 x i32>, ptr %p, align 1
  %y = load <8 x i32>, ptr %q, align 1
  %z = load <8 x i32>, ptr %r, align 1
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi <8 x i32> [ %x, %entry ], [ %b, %loop ]
  %b = phi <8 x i32> [ %y, %entry ], [ %c, %loop ]
  %c = phi <8 x i32> [ %z, %entry ], [ %a, %loop ]
  store <8 x i32> %a, ptr %p, align 1
  store <8 x i32> %b, ptr %q, align 1
  store <8 x i32> %c, ptr %r, align 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Cycles of three classes on one edge. No one register can be set aside for them all.
; HAZARD: vector
define void @mixed(ptr %p, ptr %q, double %x, double %y) "target-features"="+avx2" {
entry:
  %v = load <8 x i32>, ptr %p, align 1
  %w = load <8 x i32>, ptr %q, align 1
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ %stop, %loop ]
  %stop = phi i1 [ false, %entry ], [ %again, %loop ]
  %a = phi double [ %x, %entry ], [ %b, %loop ]
  %b = phi double [ %y, %entry ], [ %a, %loop ]
  %c = phi <8 x i32> [ %v, %entry ], [ %d, %loop ]
  %d = phi <8 x i32> [ %w, %entry ], [ %c, %loop ]
  %e = phi double [ 1.0, %entry ], [ %f, %loop ]
  %f = phi double [ 2.0, %entry ], [ %e, %loop ]
  br i1 %again, label %loop, label %done

done:
  store <8 x i32> %c, ptr %p, align 1
  store <8 x i32> %d, ptr %q, align 1
  %gap = fsub double %a, %e
  store double %gap, ptr %p, align 1
  ret void
}
