; A small struct comes back in two registers.
define { i64, i64 } @integers(i64 %second, i64 %first) {
  %half = insertvalue { i64, i64 } poison, i64 %first, 0
  %both = insertvalue { i64, i64 } %half, i64 %second, 1
  ret { i64, i64 } %both
}

; So does one of floats.
define { double, double } @floats(double %second, double %first) {
  %half = insertvalue { double, double } poison, double %first, 0
  %both = insertvalue { double, double } %half, double %second, 1
  ret { double, double } %both
}

; The integer is the second piece, but the first of its kind.
; HAZARD: aggregate
define { double, i64 } @one_of_each(i64 %second, double %first) {
  %half = insertvalue { double, i64 } poison, double %first, 0
  %both = insertvalue { double, i64 } %half, i64 %second, 1
  ret { double, i64 } %both
}

; A vector and a float are of different classes, but take their registers from one queue.
; HAZARD: vector, aggregate
define { <4 x i32>, double } @vector_and_float(ptr %p, double %second) {
  %first = load <4 x i32>, ptr %p, align 1
  %half = insertvalue { <4 x i32>, double } poison, <4 x i32> %first, 0
  %both = insertvalue { <4 x i32>, double } %half, double %second, 1
  ret { <4 x i32>, double } %both
}

; Here it is the float that is the second piece, and the first of its kind.
define { i64, double } @other_way(double %unused, double %second, i64 %first) {
  %half = insertvalue { i64, double } poison, i64 %first, 0
  %both = insertvalue { i64, double } %half, double %second, 1
  ret { i64, double } %both
}
