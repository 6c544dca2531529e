; A phi keeps the address of the last iteration's slot, so two slots from one `alloca` are in use at
; once. They cannot be one variable.
; HAZARD: late-alloca, escape
define i4 @previous(i4 %n) {
entry:
  %first = alloca i4
  store i4 -1, ptr %first
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %last = phi ptr [ %first, %entry ], [ %slot, %loop ]
  %slot = alloca i4
  store i4 %i, ptr %slot
  %value = load i4, ptr %last
  %next = add i4 %i, 1
  %more = icmp ult i4 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i4 %value
}
