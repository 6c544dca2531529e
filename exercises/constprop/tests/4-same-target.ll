; Both edges lead to %join, so it keeps its predecessor, and the phi keeps its entry.
; HAZARD: double-edge
define i32 @both_edges(i1 %which, i32 %x) {
entry:
  br i1 %which, label %twice, label %join

twice:
  br i1 true, label %join, label %join

join:
  %result = phi i32 [ %x, %twice ], [ %x, %twice ], [ 5, %entry ]
  ret i32 %result
}
