@source = global i64 7
@sink = global i64 0

; Fifteen values are live at once, so every register is used. The callee-saved ones must be restored.
define void @crowded() {
  %v0 = load volatile i64, ptr @source
  %v1 = load volatile i64, ptr @source
  %v2 = load volatile i64, ptr @source
  %v3 = load volatile i64, ptr @source
  %v4 = load volatile i64, ptr @source
  %v5 = load volatile i64, ptr @source
  %v6 = load volatile i64, ptr @source
  %v7 = load volatile i64, ptr @source
  %v8 = load volatile i64, ptr @source
  %v9 = load volatile i64, ptr @source
  %v10 = load volatile i64, ptr @source
  %v11 = load volatile i64, ptr @source
  %v12 = load volatile i64, ptr @source
  %v13 = load volatile i64, ptr @source
  %v14 = load volatile i64, ptr @source
  store volatile i64 %v0, ptr @sink
  store volatile i64 %v1, ptr @sink
  store volatile i64 %v2, ptr @sink
  store volatile i64 %v3, ptr @sink
  store volatile i64 %v4, ptr @sink
  store volatile i64 %v5, ptr @sink
  store volatile i64 %v6, ptr @sink
  store volatile i64 %v7, ptr @sink
  store volatile i64 %v8, ptr @sink
  store volatile i64 %v9, ptr @sink
  store volatile i64 %v10, ptr @sink
  store volatile i64 %v11, ptr @sink
  store volatile i64 %v12, ptr @sink
  store volatile i64 %v13, ptr @sink
  store volatile i64 %v14, ptr @sink
  ret void
}
