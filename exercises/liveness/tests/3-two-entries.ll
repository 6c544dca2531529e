; This cycle can be entered at either block, so no order of the blocks settles it in one round.
; HAZARD: irreducible
define i32 @weave(i32 %start, i32 %x, i32 %y) {
entry:
  %is_low = icmp ult i32 %start, 10
  br i1 %is_low, label %ping, label %pong

ping:
  %a = phi i32 [ %start, %entry ], [ %after_pong, %pong ]
  %after_ping = add i32 %a, 7
  %again = icmp slt i32 %after_ping, %x
  br i1 %again, label %pong, label %done

pong:
  %b = phi i32 [ %start, %entry ], [ %after_ping, %ping ]
  %after_pong = xor i32 %b, %y
  br label %ping

done:
  ret i32 %after_ping
}

define i32 @main() {
  %first = call i32 @weave(i32 1, i32 50, i32 1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @weave(i32 20, i32 50, i32 1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
