//! Frames, unusual calls, symbols and data: one small program for each.

use std::fmt::Write;

use super::{levels, prints, prints_at};

/// A function that shows a number and a space.
const PUT: &str = "#include <stdio.h>\nvoid put(long number) { printf(\"%ld \", number); }\n";

/// What `ir` prints with `@put`.
fn puts(ir: &str) -> String {
    puts_with(ir, "")
}

fn puts_with(ir: &str, c: &str) -> String {
    prints(&[&format!("declare void @put(i64)\n{ir}")], &format!("{PUT}{c}"))
}

#[test]
fn allocas_are_aligned_and_apart() {
    let ir = "
        declare void @fill(ptr, i64, i64, i64, i64, i64, i64)
        define i32 @main(i32 %one) {
          %a = alloca [100 x i8], align 256
          %b = alloca [70000 x i8], align 8192
          %count = mul i32 %one, 9000
          %c = alloca i16, i32 %count, align 64
          %d = alloca i8, i32 %one
          call void @fill(ptr %a, i64 100, i64 256, i64 0, i64 0, i64 0, i64 1)
          call void @fill(ptr %b, i64 70000, i64 8192, i64 0, i64 0, i64 0, i64 2)
          call void @fill(ptr %c, i64 18000, i64 64, i64 0, i64 0, i64 0, i64 3)
          call void @fill(ptr %d, i64 1, i64 1, i64 0, i64 0, i64 0, i64 4)
          call void @fill(ptr null, i64 0, i64 1, i64 0, i64 0, i64 0, i64 0)
          ret i32 0
        }";
    let c = "
        char *places[5]; long sizes[5];
        void fill(char *p, long size, long align, long x, long y, long z, long n) {
            places[n] = p, sizes[n] = size;
            for (long i = 0; i < size; i++) p[i] = n;
            long wrong = (long)p % align + (long)__builtin_frame_address(0) % 16;
            for (int k = 1; k < 5; k++) for (long i = 0; i < sizes[k]; i++) wrong += places[k][i] != k;
            put(wrong);
        }";
    assert_eq!(puts_with(ir, c), "0 0 0 0 0 ");
}

#[test]
fn stackrestore_frees_and_musttail_reuses() {
    let ir = "
        define i64 @count(ptr %next, i64 %n, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f,
                          i64 %x, i64 %y) {
          %top = call ptr @llvm.stacksave.p0()
          %room = alloca i8, i64 %a
          call void @llvm.stackrestore.p0(ptr %top)
          %now = call ptr @llvm.stacksave.p0()
          %leaked = icmp ne ptr %top, %now
          %last = icmp eq i64 %n, 0
          %stop = or i1 %last, %leaked
          br i1 %stop, label %done, label %again
        again:
          %less = sub i64 %n, 1
          %more = add i64 %x, 1
          %r = musttail call i64 %next(ptr %next, i64 %less, i64 %a, i64 0, i64 0, i64 0, i64 0, i64 0,
                                       i64 %y, i64 %more)
          ret i64 %r
        done:
          ret i64 %x
        }
        define i32 @main() {
          %r = call i64 @count(ptr @count, i64 3000000, i64 100, i64 0, i64 0, i64 0, i64 0, i64 0,
                               i64 7, i64 0)
          call void @put(i64 %r)
          ret i32 0
        }";
    assert_eq!(puts(ir), "1500007 ");
}

/// So many values live across the call that the saved stack pointer is among those on the stack.
#[test]
fn the_stack_pointer_can_be_spilled() {
    let (mut loads, mut stores) = (String::new(), String::new());
    for number in 0..30 {
        writeln!(loads, "%x{number} = load volatile i64, ptr %cell").unwrap();
        stores += &format!("store volatile i64 %x{number}, ptr %cell\n").repeat(3);
    }
    let ir = format!(
        "define i32 @main(i32 %one) {{
           %cell = alloca i64
           store i64 0, ptr %cell
           %top = call ptr @llvm.stacksave.p0()
           {loads}
           %room = alloca i64, i32 %one
           store volatile i64 0, ptr %room
           call void @put(i64 7)
           {stores}
           call void @llvm.stackrestore.p0(ptr %top)
           %again = alloca i64, i32 %one
           %same = icmp eq ptr %room, %again
           %bit = zext i1 %same to i64
           call void @put(i64 %bit)
           ret i32 0
         }}
         define void @never(i32 %n) {{
           %room = alloca i8, i32 %n
           store volatile i8 0, ptr %room
           call void @llvm.stackrestore.p0(ptr null)
           call void @llvm.trap()
           unreachable
         }}"
    );
    assert_eq!(puts(&ir), "7 1 ");
}

/// The thread's stack lies just above a guard page, which lies just above other memory.
#[test]
fn large_frames_do_not_step_over_the_guard() {
    let ir = "
        declare void @take(ptr byval([100000 x i8]))
        @bytes = global [100000 x i8] zeroinitializer
        define void @fixed() {
          %room = alloca [100000 x i8]
          store volatile i8 1, ptr %room
          ret void
        }
        define void @dynamic() {
          br label %later
        later:
          %room = alloca [100000 x i8]
          store volatile i8 1, ptr %room
          ret void
        }
        define void @argument() {
          call void @take(ptr @bytes)
          ret void
        }";
    let c = "
        #include <signal.h>
        #include <sys/mman.h>
        #include <sys/wait.h>
        #include <ucontext.h>
        #include <unistd.h>
        void fixed(void), dynamic(void), argument(void);
        void take(void) {}
        void crashed(int signal) { _exit(1); }
        void on_stack(void (*f)(void), long size) {
            if (fork() == 0) {
                static char spare[1 << 16];
                sigaltstack(&(stack_t){ .ss_sp = spare, .ss_size = sizeof spare }, 0);
                sigaction(SIGSEGV, &(struct sigaction){ .sa_handler = crashed, .sa_flags = SA_ONSTACK }, 0);
                char *memory = mmap(0, 1 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
                mprotect(memory + (1 << 19), 4096, PROT_NONE);
                ucontext_t here, there;
                getcontext(&there);
                there.uc_stack = (stack_t){ .ss_sp = memory + (1 << 19) + 4096, .ss_size = size };
                there.uc_link = &here;
                makecontext(&there, f, 0);
                swapcontext(&here, &there);
                _exit(0);
            }
            int status;
            wait(&status);
            put(WIFEXITED(status) ? WEXITSTATUS(status) : 2);
        }
        int main(void) {
            for (long size = 30000; size < 200000; size *= 4) {
                on_stack(fixed, size), on_stack(dynamic, size), on_stack(argument, size);
            }
        }";
    assert_eq!(puts_with(ir, c), "1 1 1 0 0 0 ");
}

#[test]
fn an_unwinder_can_walk_through_frames() {
    let ir = "
        declare i64 @depth()
        define i64 @down(i64 %n) {
          %big = alloca [5000 x i8]
          %last = icmp eq i64 %n, 0
          br i1 %last, label %done, label %again
        done:
          %depth = notail call i64 @depth()
          ret i64 %depth
        again:
          %room = alloca i8, i64 %n
          %less = sub i64 %n, 1
          %r = notail call i64 @down(i64 %less)
          ret i64 %r
        }";
    let c = "
        #include <unwind.h>
        long down(long);
        _Unwind_Reason_Code count(struct _Unwind_Context *frame, void *n) { ++*(long *)n; return 0; }
        long depth(void) { long n = 0; _Unwind_Backtrace(count, &n); return n; }
        int main(void) { put(down(10) - depth()); }";
    assert_eq!(puts_with(ir, c), "11 ");
}

/// `main` is not optimized, so it has the same in its callee-saved registers at every call.
#[test]
fn an_unwinder_finds_what_a_frame_has_saved() {
    let (mut loads, mut stores) = (String::new(), String::new());
    for (number, ty) in ["i64", "double"].iter().cycle().take(28).enumerate() {
        writeln!(loads, "%x{number} = load volatile {ty}, ptr @cell").unwrap();
        writeln!(stores, "store volatile {ty} %x{number}, ptr @cell").unwrap();
    }
    let mut ir = "@cell = global i64 77\ndeclare void @look(ptr)\n".to_string();
    for (name, room) in [("small", "i8"), ("large", "[70000 x i8]"), ("dynamic", "i8, i64 %n")] {
        let body = format!("%p = alloca {room}\n{loads}call void @look(ptr %p)\n{stores}");
        writeln!(ir, "define void @{name}(i64 %n) {{ {body} ret void }}").unwrap();
    }
    let c = "
        #include <unwind.h>
        #if __aarch64__
        int saved[] = { 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 72, 73, 74, 75, 76, 77, 78, 79, 0 };
        #elif __riscv
        int saved[] = { 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 40, 41, 50, 51, 55, 58, 59, 0 };
        #else
        int saved[] = { 3, 6, 12, 13, 14, 15, 0 };
        #endif
        void small(long), large(long), dynamic(long);
        int main(void);
        unsigned long first, sum;
        _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *unused) {
            if (_Unwind_GetRegionStart(frame) != (unsigned long)main) return _URC_NO_REASON;
            sum = _Unwind_GetCFA(frame);
            for (int *r = saved; *r; r++) sum = 31 * sum + _Unwind_GetGR(frame, *r);
            return _URC_END_OF_STACK;
        }
        void look(void *unused) {
            sum = 0;
            _Unwind_Backtrace(visit, 0);
            if (!first) first = sum;
            put(sum && sum == first);
        }
        int main(void) { look(0), small(0), large(0), dynamic(100); }";
    assert_eq!(puts_with(&ir, c), "1 1 1 1 ");
}

#[test]
fn values_survive_a_second_return() {
    let ir = "
        declare i32 @_setjmp(ptr) returns_twice
        declare void @longjmp(ptr, i32)
        @place = global [64 x i64] zeroinitializer
        define i32 @main(i32 %one) {
          %kept = zext i32 %one to i64
          %r = call i32 @_setjmp(ptr @place)
          %again = icmp ne i32 %r, 0
          br i1 %again, label %second, label %first
        second:
          call void @put(i64 %kept)
          ret i32 0
        first:
          %a = load volatile i64, ptr @place
          %b = load volatile i64, ptr @place
          %c = load volatile i64, ptr @place
          %d = load volatile i64, ptr @place
          store volatile i64 %a, ptr @place
          store volatile i64 %b, ptr @place
          store volatile i64 %c, ptr @place
          store volatile i64 %d, ptr @place
          call void @longjmp(ptr @place, i32 1)
          unreachable
        }";
    assert_eq!(puts(ir), "1 ");
}

#[test]
fn on_x86_a_call_is_variadic_if_its_callee_is_and_sret_comes_back() {
    let ir = r#"
        @format = private constant [6 x i8] c"%.1f \00"
        declare i32 @printf(ptr, ...)
        declare i32 @zero()
        define void @fill(ptr sret([3 x i64]) %result) {
          %zero = call i32 @zero()
          call i32 @printf(ptr @format, double 2.5)
          ret void
        }"#;
    let c = "
        long *fill(long *);
        int zero(void) { return 0; }
        int main(void) { long room[3]; put(fill(room) == room); }";
    assert_eq!(puts_with(ir, c), "2.5 1 ");
}

#[test]
fn odd_names_stay_names() {
    check_odd_names("cc");
}

#[test]
#[ignore = "needs clang-22"]
fn odd_names_stay_names_for_clang() {
    check_odd_names("clang-22");
}

fn check_odd_names(compiler: &str) {
    let public = [
        "rax", "x0", "a0", "a//b", "a b", "$1", "1f", ".str", "a-b", "é", "a#b", "*p", "x(%rip)",
        "\\01bare",
    ];
    let local = [
        "%rax",
        ".text",
        ".",
        ".LBB0_1",
        "BB0_1",
        "a\\0A.byte 1",
        "a\\22",
        "a@PLT",
        "a;b,c",
        "_a",
        ".L_a",
        "a$20b",
    ];
    let (mut first, mut second, mut main) = (String::new(), String::new(), String::new());
    for (number, name) in public.iter().chain(&local).enumerate() {
        if number < public.len() {
            writeln!(second, "define i64 @\"{name}\"() {{ ret i64 {number} }}").unwrap();
            writeln!(first, "declare i64 @\"{name}\"()").unwrap();
        } else {
            let linkage = ["internal", "private"][number % 2];
            let body = format!("br label %\"{name}\"\n\"{name}\": ret i64 {number}");
            writeln!(first, "define {linkage} i64 @\"{name}\"() {{ {body} }}").unwrap();
        }
        writeln!(main, "%x{number} = call i64 @\"{name}\"()\ncall void @put(i64 %x{number})")
            .unwrap();
    }
    first += &format!("declare void @put(i64)\ndefine i32 @main() {{ {main} ret i32 0 }}");
    let expected: String = (0..public.len() + local.len()).map(|n| format!("{n} ")).collect();
    assert_eq!(prints_at(&levels(true), compiler, &[&first, &second], PUT), expected);
}

#[test]
fn the_linker_picks_by_linkage() {
    let first = r#"
        $group = comdat any
        @weak = weak global i64 1
        @common = common global i64 0
        @grouped = global i64 3, comdat($group)
        @elsewhere = available_externally global i64 9
        @own = internal global i64 5
        @absent = extern_weak global i64
        @pair = hidden global [2 x i64] [i64 0, i64 6]
        @alias = alias i64, getelementptr (i64, ptr @pair, i64 1)
        @a = constant i64 7, section "listed"
        @b = internal global i64 8, section "listed"
        @llvm.used = appending global [2 x ptr] [ptr @b, ptr @own], section "llvm.metadata"
        define void @group() comdat { ret void }
        define linkonce_odr protected ptr @mine() section ".text.mine" align 64 { ret ptr @own }
        define ptr @nothing() { ret ptr @absent }"#;
    let second = "
        $group = comdat any
        @common = common global i64 0
        @grouped = global i64 30, comdat($group)
        @own = global i64 50
        define void @group() comdat { ret void }";
    let c = r#"#include <stdio.h>
        long weak = 10, elsewhere = 4, *mine(void), *nothing(void);
        extern long common, grouped, alias, __start_listed[], __stop_listed[];
        int main(void) {
            printf("%ld %ld %ld %ld %ld %ld ", weak, common, grouped, elsewhere, *mine(), alias);
            for (long *p = __start_listed; p < __stop_listed; p++) printf("%ld ", *p);
            printf("%ld %ld", (long)nothing(), (long)mine % 64);
        }"#;
    assert_eq!(prints(&[first, second], c), "10 0 3 4 5 6 7 8 0 0");
}

#[test]
fn constructors_run_by_priority() {
    let mut ir = "
        %entry = type { i32, ptr, ptr }
        @llvm.global_ctors = appending global [3 x %entry] [
          %entry { i32 65535, ptr @f3, ptr null },
          %entry { i32 1000, ptr @f2, ptr null },
          %entry { i32 200, ptr @f1, ptr null }]
        @llvm.global_dtors = appending global [2 x %entry] [
          %entry { i32 200, ptr @f5, ptr null }, %entry { i32 65535, ptr @f4, ptr null }]
        define i32 @main() { call void @put(i64 0) ret i32 0 }"
        .to_string();
    for n in 1..=5 {
        writeln!(ir, "define internal void @f{n}() {{ call void @put(i64 {n}) ret void }}")
            .unwrap();
    }
    assert_eq!(puts(&ir), "1 2 3 0 4 5 ");
}

#[test]
fn data_has_the_layout_of_its_type() {
    let ir = r#"
        @bytes = constant { i1, i24, <10 x i1>, <3 x i24>, [3 x i8], i72, <{ i8, float }> } {
          i1 true, i24 -2,
          <10 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1>,
          <3 x i24> <i24 1, i24 2, i24 3>, [3 x i8] c"\22\5C\0A", i72 -256,
          <{ i8, float }> <{ i8 ptrtoint (ptr getelementptr (i32, ptr null, i32 3) to i8), float 1.0 }> }"#;
    let c = r#"extern unsigned char bytes[];
        int main(void) { for (int i = 0; i < 72; i++) printf(i % 8 == 7 ? "%02x " : "%02x", bytes[i]); }"#;
    let expected = "01000000feffff00 0502000000000000 0100000200000300 0000000000000000 \
        225c0a0000000000 0000000000000000 00ffffffffffffff ff00000000000000 0c0000803f000000 ";
    assert_eq!(puts_with(ir, c), expected);
}

#[test]
fn addresses_in_data_and_in_constants() {
    let ir = "
        @words = private constant [3 x i64] [i64 10, i64 20, i64 30]
        @absolute = constant i64 add (i64 ptrtoint (ptr @words to i64), i64 8)
        @relative = private constant [2 x i32] [i32 0, i32 trunc (i64 sub (
          i64 ptrtoint (ptr getelementptr (i8, ptr @words, i64 16) to i64),
          i64 ptrtoint (ptr @relative to i64)) to i32)]
        define void @put_at(ptr %p) {
          %x = load i64, ptr %p
          call void @put(i64 %x)
          ret void
        }
        define i32 @main() {
        entry:
          %p = load ptr, ptr @absolute
          call void @put_at(ptr %p)
          %q = call ptr @llvm.load.relative.i32(ptr @relative, i32 4)
          call void @put_at(ptr %q)
          br label %next
        next:
          %far = phi i64 [ sub (i64 ptrtoint (ptr getelementptr (i8, ptr @words, i64 5000000000) to i64),
                                i64 ptrtoint (ptr @words to i64)), %entry ]
          call void @put(i64 %far)
          %masked = call ptr @llvm.ptrmask.p0.i64(ptr getelementptr (i8, ptr @words, i64 7), i64 -8)
          call void @put_at(ptr %masked)
          ret i32 0
        }";
    assert_eq!(puts(ir), "20 30 5000000000 10 ");
}

#[test]
fn phis_take_effect_at_once() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut ir, mut main, mut expected) = (String::new(), String::new(), String::new());
    for number in 0..100 {
        let sources: Vec<usize> = (0..6).map(|_| rng.usize(..6)).collect();
        let (mut phis, mut puts) = (String::new(), String::new());
        for (index, &source) in sources.iter().enumerate() {
            writeln!(phis, "%x{index} = phi i64 [ {index}, %entry ], [ %x{source}, %loop ]")
                .unwrap();
            writeln!(puts, "call void @put(i64 %x{index})").unwrap();
            write!(expected, "{} ", sources[source]).unwrap();
        }
        ir += &format!(
            "define void @f{number}() {{
             entry: br label %loop
             loop: {phis} %round = phi i64 [ 0, %entry ], [ %next, %loop ]
               %next = add i64 %round, 1
               %again = icmp ult i64 %round, 2
               br i1 %again, label %loop, label %done
             done: {puts} ret void
             }}\n"
        );
        writeln!(main, "call void @f{number}()").unwrap();
    }
    assert_eq!(puts(&format!("{ir}define i32 @main() {{ {main} ret i32 0 }}")), expected);
}

/// Anything quadratic or recursive would not get through this.
#[test]
fn a_function_may_be_huge() {
    const COUNT: usize = 20_000;
    let (mut cases, mut blocks, mut entries, mut phis) =
        <(String, String, String, String)>::default();
    for n in 0..COUNT {
        let next = (n + 1) % COUNT;
        writeln!(cases, "i64 {n}, label %b{n}").unwrap();
        writeln!(
            blocks,
            "b{n}: %c{n} = icmp ult i64 %x, 0\nbr i1 %c{n}, label %b{next}, label %join"
        )
        .unwrap();
        write!(entries, ", [ {}, %b{n} ]", 3 * n).unwrap();
        writeln!(phis, "%p{n} = phi i64 [ {n}, %join ], [ %p{next}, %loop ]").unwrap();
    }
    let ir = format!(
        "define i64 @f(i64 %x) {{
         entry: switch i64 %x, label %join [ {cases} ]
         {blocks}
         join: %picked = phi i64 [ -1, %entry ] {entries}
           br label %loop
         loop: {phis} %again = icmp ult i64 %p0, 5
           br i1 %again, label %loop, label %done
         done: %r = add i64 %picked, %p7
           ret i64 %r
         }}"
    );
    let c = "#include <stdio.h>\nlong f(long); int main(void) { printf(\"%ld\", f(19000)); }";
    assert_eq!(prints_at(&levels(false)[..1], "cc", &[&ir], c), "57012");
}
