//! The instructions of SSE to SSE4.2, AVX and AVX2, each as what it puts in one lane.

use std::cmp::Ordering;

use super::lanes::{Lane, Sources, all, lane};
use super::table::{Form, Table};
use super::{Op, Operand, VectorOp, Writes, signed};

const UNARY: &str = "vm,v";
const BINARY: &str = "vm,n,v";
const WITH_IMM: &str = "b,vm,n,v";
const SHIFT: &str = "bxo,n,v";
const FLOATS: &str = "ps pd ss sd";

const COPY: Lane = Sources::b;
const LOW: Lane = |s, i| if i == 0 { s.b(0) } else { 0 };
const INSERT: Lane = |s, i| if i == s.imm() % s.per_half() { s.b(0) } else { s.a(i) };
const EXTRACT: Lane = |s, i| if i == 0 { s.b(s.imm() % s.per_half()) } else { 0 };

/// Stems, their endings, forms, and the lane. An ending tells the size of a lane of the result. A
/// digit tells it without being spelled, and after `s` says that only the first lane is computed.
/// A stem that starts with `v` has no older form; each other has both.
#[rustfmt::skip]
const ROWS: &[(&str, &str, &str, Lane)] = &[
    ("movaps movapd movdqa", "8", "va,v v,a", COPY),
    ("movups movupd movdqu", "8", "vu,v v,u", COPY),
    ("mov", "ss sd", "x,n,x", COPY),
    ("movss", "4", "e,x x,e", LOW),
    ("movsd", "8", "e,x x,e", LOW),
    ("movd", "4", "4e,x x,4e", LOW),
    ("movd", "8", "8,x x,8", LOW),
    ("movq", "8", "8xe,x x,8e", LOW),
    ("movlps movlpd", "8", "e,n,x", |s, i| s.either(i == 0, i)),
    ("movlps movlpd", "8", "x,e", COPY),
    ("movhps movhpd", "8", "e,n,x", |s, i| s.either(i == 1, 0)),
    ("movhps movhpd", "8", "x,e", |s, _| s.b(1)),
    ("movlhps", "8", "x,n,x", |s, i| s.either(i == 1, 0)),
    ("movhlps", "8", "x,n,x", |s, i| s.either(i == 0, 1)),
    ("movddup", "8", "xe,x", |s, _| s.b(0)),
    ("vmovddup", "8", "ym,y", |s, i| s.b(i & !1)),
    ("movsldup", "4", UNARY, |s, i| s.b(i & !1)),
    ("movshdup", "4", UNARY, |s, i| s.b(i | 1)),
    ("pmovmskb", "8", "v,48", |s, _| s.signs(1)),
    ("movmskps", "8", "v,48", |s, _| s.signs(4)),
    ("movmskpd", "8", "v,48", |s, _| s.signs(8)),
    ("pinsr", "b w d", "b,4e,n,x", INSERT),
    ("pinsr", "q", "b,8e,n,x", INSERT),
    ("pextr", "b w", "b,x,48e", EXTRACT),
    ("pextrd extractps", "4", "b,x,4e", EXTRACT),
    ("pextr", "q", "b,x,8e", EXTRACT),
    ("insertps", "4", "b,xe,n,x", insertps),
    ("vpbroadcast", "b w d q", "xe,v", |s, _| s.b(0)),
    ("vbroadcastss", "4", "xe,v", |s, _| s.b(0)),
    ("vbroadcastsd", "8", "xe,y", |s, _| s.b(0)),
    ("vbroadcasti128 vbroadcastf128", "8", "o,y", |s, i| s.b(i % 2)),
    ("vextracti128 vextractf128", "8", "b,y,xo", |s, i| s.b(s.imm() % 2 * 2 + i % 2)),
    ("vinserti128 vinsertf128", "8", "b,xo,n,y", |s, i| if i / 2 == s.imm() % 2 { s.b(i % 2) } else { s.a(i) }),

    ("pand andps andpd", "8", BINARY, |s, i| s.a(i) & s.b(i)),
    ("pandn andnps andnpd", "8", BINARY, |s, i| !s.a(i) & s.b(i)),
    ("por orps orpd", "8", BINARY, |s, i| s.a(i) | s.b(i)),
    ("pxor xorps xorpd", "8", BINARY, |s, i| s.a(i) ^ s.b(i)),
    ("padd", "b w d q", BINARY, |s, i| s.a(i).wrapping_add(s.b(i))),
    ("psub", "b w d q", BINARY, |s, i| s.a(i).wrapping_sub(s.b(i))),
    ("padds", "b w", BINARY, |s, i| s.clamp_signed(s.signed_a(i) + s.signed_b(i))),
    ("psubs", "b w", BINARY, |s, i| s.clamp_signed(s.signed_a(i) - s.signed_b(i))),
    ("paddus", "b w", BINARY, |s, i| s.clamp_unsigned((s.a(i) + s.b(i)) as i64)),
    ("psubus", "b w", BINARY, |s, i| s.a(i).saturating_sub(s.b(i))),
    ("phadd", "w d", BINARY, |s, i| s.neighbours(i).0 + s.neighbours(i).1),
    ("phsub", "w d", BINARY, |s, i| s.neighbours(i).0.wrapping_sub(s.neighbours(i).1)),
    ("pavg", "b w", BINARY, |s, i| (s.a(i) + s.b(i)).div_ceil(2)),
    ("pabs", "b w d", UNARY, |s, i| s.signed_b(i).unsigned_abs()),
    ("psign", "b w d", BINARY, |s, i| (s.signed_a(i) * s.signed_b(i).signum()) as u64),
    ("pmull", "w d", BINARY, |s, i| s.a(i) * s.b(i)),
    ("pmulh", "w", BINARY, |s, i| (s.signed_a(i) * s.signed_b(i)) as u64 >> 16),
    ("pmulhu", "w", BINARY, |s, i| (s.a(i) * s.b(i)) >> 16),
    ("pmulhrs", "w", BINARY, |s, i| (s.signed_a(i) * s.signed_b(i) + 0x4000) as u64 >> 15),
    ("pmuludq", "8", BINARY, |s, i| lane(&s.a, 4, 2 * i) * s.b_of(4, 2 * i)),
    ("pmuldq", "8", BINARY, |s, i| (signed(s.a(i), 4) * signed(s.b(i), 4)) as u64),
    ("pmaddwd", "4", BINARY, |s, i| [0, 16].map(|by| signed(s.a(i) >> by, 2) * signed(s.b(i) >> by, 2)).iter().sum::<i64>() as u64),
    ("pmaddubsw", "2", BINARY, |s, i| s.clamp_signed([2 * i, 2 * i + 1].map(|j| i64::from(s.a[j]) * i64::from(s.b[j] as i8)).iter().sum())),
    ("psadbw", "8", BINARY, |s, i| (8 * i..8 * i + 8).map(|j| u64::from(s.a[j].abs_diff(s.b[j]))).sum()),
    ("pmins", "b w d", BINARY, |s, i| s.either(s.signed_b(i) < s.signed_a(i), i)),
    ("pmaxs", "b w d", BINARY, |s, i| s.either(s.signed_b(i) > s.signed_a(i), i)),
    ("pminu", "b w d", BINARY, |s, i| s.a(i).min(s.b(i))),
    ("pmaxu", "b w d", BINARY, |s, i| s.a(i).max(s.b(i))),
    ("phminposuw", "4", "xm,x", |s, i| all(i == 0) & (0..8).map(|j| s.b_of(2, j) << 16 | j as u64).min().map_or(0, |least| (least as u32).rotate_left(16).into())),
    ("pcmpeq", "b w d q", BINARY, |s, i| all(s.a(i) == s.b(i))),
    ("pcmpgt", "b w d q", BINARY, |s, i| all(s.signed_a(i) > s.signed_b(i))),
    ("psll", "w d q", SHIFT, |s, i| s.a(i).unbounded_shl(s.b_of(8, 0).min(64) as u32)),
    ("psrl", "w d q", SHIFT, |s, i| s.a(i).unbounded_shr(s.b_of(8, 0).min(64) as u32)),
    ("psra", "w d", SHIFT, |s, i| (s.signed_a(i) >> s.b_of(8, 0).min(63)) as u64),
    ("vpsllv", "d q", BINARY, |s, i| s.a(i).unbounded_shl(s.b(i).min(64) as u32)),
    ("vpsrlv", "d q", BINARY, |s, i| s.a(i).unbounded_shr(s.b(i).min(64) as u32)),
    ("vpsrav", "d", BINARY, |s, i| (s.signed_a(i) >> s.b(i).min(63)) as u64),

    ("pslldq", "1", "b,n,v", |s, i| s.a_in_half(i, (i % 16).wrapping_sub(s.b[0].into()))),
    ("psrldq", "1", "b,n,v", |s, i| s.a_in_half(i, i % 16 + usize::from(s.b[0]))),
    ("palignr", "1", WITH_IMM, |s, i| s.b_in_half(i, i % 16 + s.imm()) | s.a_in_half(i, (i % 16 + s.imm()).wrapping_sub(16))),
    ("pshufb", "1", BINARY, |s, i| s.a_in_half(i, usize::from(s.b[i] & 0x8F))),
    ("pshufd vpermilps", "4", "b,vm,v", |s, i| s.b_in_half(i, s.choice(i))),
    ("vpermilpd", "8", "b,vm,v", |s, i| s.b_in_half(i, s.imm() >> i & 1)),
    ("vpermilps", "4", BINARY, |s, i| s.a_in_half(i, s.b(i) as usize & 3)),
    ("vpermilpd", "8", BINARY, |s, i| s.a_in_half(i, s.b(i) as usize >> 1 & 1)),
    ("pshuflw", "2", "b,vm,v", |s, i| if i % 8 < 4 { s.b_in_half(i, s.choice(i)) } else { s.b(i) }),
    ("pshufhw", "2", "b,vm,v", |s, i| if i % 8 < 4 { s.b(i) } else { s.b_in_half(i, 4 + s.choice(i)) }),
    ("shuf", "ps", WITH_IMM, |s, i| s.either(i % 4 >= 2, s.half(i) + s.choice(i))),
    ("shuf", "pd", WITH_IMM, |s, i| s.either(i % 2 == 1, s.half(i) + (s.imm() >> i & 1))),
    ("vpermq vpermpd", "8", "b,ym,y", |s, i| s.b(s.choice(i))),
    ("vpermd vpermps", "4", "ym,n,y", |s, i| s.b(s.a(i) as usize % 8)),
    ("vperm2i128 vperm2f128", "8", "b,ym,n,y", permute_halves),
    ("punpckl", "bw wd dq qdq", BINARY, |s, i| s.unpack(i, 0)),
    ("punpckh", "bw wd dq qdq", BINARY, |s, i| s.unpack(i, 1)),
    ("unpckl", "ps pd", BINARY, |s, i| s.unpack(i, 0)),
    ("unpckh", "ps pd", BINARY, |s, i| s.unpack(i, 1)),
    ("packss", "wb dw", BINARY, |s, i| s.clamp_signed(s.packed(i))),
    ("packus", "wb dw", BINARY, |s, i| s.clamp_unsigned(s.packed(i))),
    ("blend", "ps pd", WITH_IMM, |s, i| s.either(s.imm() >> i & 1 == 1, i)),
    ("pblendw", "2", WITH_IMM, |s, i| s.either(s.imm() >> (i % 8) & 1 == 1, i)),
    ("vpblendd", "4", WITH_IMM, |s, i| s.either(s.imm() >> i & 1 == 1, i)),
    ("pmovzxbw", "2", "xh,v", |s, i| s.b_of(1, i)),
    ("pmovzxbd", "4", "xf,v", |s, i| s.b_of(1, i)),
    ("pmovzxbq", "8", "xg,v", |s, i| s.b_of(1, i)),
    ("pmovzxwd", "4", "xh,v", |s, i| s.b_of(2, i)),
    ("pmovzxwq", "8", "xf,v", |s, i| s.b_of(2, i)),
    ("pmovzxdq", "8", "xh,v", |s, i| s.b_of(4, i)),
    ("pmovsxbw", "2", "xh,v", |s, i| signed(s.b_of(1, i), 1) as u64),
    ("pmovsxbd", "4", "xf,v", |s, i| signed(s.b_of(1, i), 1) as u64),
    ("pmovsxbq", "8", "xg,v", |s, i| signed(s.b_of(1, i), 1) as u64),
    ("pmovsxwd", "4", "xh,v", |s, i| signed(s.b_of(2, i), 2) as u64),
    ("pmovsxwq", "8", "xf,v", |s, i| signed(s.b_of(2, i), 2) as u64),
    ("pmovsxdq", "8", "xh,v", |s, i| signed(s.b_of(4, i), 4) as u64),
];

/// The rows that compute with floating-point numbers, and so cost more.
#[rustfmt::skip]
const FLOAT_ROWS: &[(&str, &str, &str, Lane)] = &[
    ("add", FLOATS, BINARY, |s, i| s.float(s.both(i), |x, y| x + y)),
    ("sub", FLOATS, BINARY, |s, i| s.float(s.both(i), |x, y| x - y)),
    ("mul", FLOATS, BINARY, |s, i| s.float(s.both(i), |x, y| x * y)),
    ("div", FLOATS, BINARY, |s, i| s.float(s.both(i), |x, y| x / y)),
    ("hadd", "ps pd", BINARY, |s, i| s.float(s.neighbours(i), |x, y| x + y)),
    ("hsub", "ps pd", BINARY, |s, i| s.float(s.neighbours(i), |x, y| x - y)),
    ("addsub", "ps pd", BINARY, |s, i| s.float(s.both(i), if i % 2 == 1 { |x, y| x + y } else { |x, y| x - y })),
    ("min", FLOATS, BINARY, |s, i| s.either(s.order(i) != Some(Ordering::Less), i)),
    ("max", FLOATS, BINARY, |s, i| s.either(s.order(i) != Some(Ordering::Greater), i)),
    ("sqrt", "ps pd", UNARY, |s, i| s.float((s.b(i), 0), |x, _| x.sqrt())),
    ("sqrt", "ss sd", BINARY, |s, i| s.float((s.b(i), 0), |x, _| x.sqrt())),
    ("round", "ps pd", "b,vm,v", Sources::round),
    ("round", "ss sd", WITH_IMM, Sources::round),
    

    ("cvtsi2ss cvtsi2ssl", "s4", "4d,n,x", |s, i| s.real(4, i)),
    ("cvtsi2sd cvtsi2sdl", "s8", "4d,n,x", |s, i| s.real(4, i)),
    ("cvtsi2ss cvtsi2ssq", "s4", "8q,n,x", |s, i| s.real(8, i)),
    ("cvtsi2sd cvtsi2sdq", "s8", "8q,n,x", |s, i| s.real(8, i)),
    ("cvttss2si cvttss2sil", "s4", "xd,4", |s, i| s.integer(4, i, f64::trunc)),
    ("cvttss2si cvttss2siq", "s8", "xd,8", |s, i| s.integer(4, i, f64::trunc)),
    ("cvttsd2si cvttsd2sil", "s4", "xq,4", |s, i| s.integer(8, i, f64::trunc)),
    ("cvttsd2si cvttsd2siq", "s8", "xq,8", |s, i| s.integer(8, i, f64::trunc)),
    ("cvtss2si cvtss2sil", "s4", "xd,4", |s, i| s.integer(4, i, f64::round_ties_even)),
    ("cvtss2si cvtss2siq", "s8", "xd,8", |s, i| s.integer(4, i, f64::round_ties_even)),
    ("cvtsd2si cvtsd2sil", "s4", "xq,4", |s, i| s.integer(8, i, f64::round_ties_even)),
    ("cvtsd2si cvtsd2siq", "s8", "xq,8", |s, i| s.integer(8, i, f64::round_ties_even)),
    ("cvtss2sd", "s8", "xd,n,x", Sources::widened),
    ("cvtsd2ss", "s4", "xq,n,x", Sources::narrowed),
    ("cvtps2pd", "8", "xh,v", Sources::widened),
    ("cvtdq2ps", "4", UNARY, |s, i| s.real(4, i)),
    ("cvtdq2pd", "8", "xh,v", |s, i| s.real(4, i)),
    ("cvttps2dq", "4", UNARY, |s, i| s.integer(4, i, f64::trunc)),
    ("cvtps2dq", "4", UNARY, |s, i| s.integer(4, i, f64::round_ties_even)),
];

/// The rows that set only the flags.
#[rustfmt::skip]
const FLAG_ROWS: &[(&str, &str, &str, Lane)] = &[
    ("ucomi comi", "ss sd", "xe,x", |s, _| s.order(0).map_or(0x45, |order| [1, 0x40, 0][(order as i8 + 1) as usize])),
    ("ptest", "8", UNARY, |s, _| s.test(u64::MAX)),
    ("vtest", "ps pd", UNARY, |s, _| s.test(1 << (8 * s.size - 1))),
];

/// The names of the predicates of `cmpps`, by number. All but eight need the `v` prefix.
const PREDICATES: &str = "eq lt le unord neq nlt nle ord eq_uq nge ngt false neq_oq ge gt true \
    eq_os lt_oq le_oq unord_s neq_us nlt_uq nle_uq ord_s eq_us nge_uq ngt_uq false_os neq_os ge_oq \
    gt_oq true_us";

pub(super) fn fill(table: &mut Table) {
    for (rows, weight, flags) in [(ROWS, 1, false), (FLOAT_ROWS, 3, false), (FLAG_ROWS, 3, true)] {
        for &(stems, endings, operands, compute) in rows {
            let row = Row { endings, operands, compute, weight, flags, implied: Operand::None };
            stems.split(' ').for_each(|stem| row.add(table, stem));
        }
    }
    let (compute, implied): (Lane, _) = (|s, i| s.compare(i, s.imm() % 16), Operand::None);
    let row = Row { endings: FLOATS, operands: BINARY, compute, weight: 3, flags: false, implied };
    for (predicate, number) in PREDICATES.split(' ').zip(0..) {
        let stem = format!("{}cmp{predicate}", if number < 8 { "" } else { "v" });
        Row { implied: Operand::Imm(number), ..row }.add(table, &stem);
    }
    Row { operands: WITH_IMM, ..row }.add_one(table, "vcmp", true);
    let compute: Lane = |s, i| s.compare(i, s.imm() % 8);
    Row { operands: WITH_IMM, compute, ..row }.add_one(table, "cmp", false);

    // Where these read memory, an `x` or a `y` after the name says how much.
    let narrowing: [(&str, Lane); 3] = [
        ("cvtpd2ps", Sources::narrowed),
        ("cvttpd2dq", |s, i| s.integer(8, i, f64::trunc)),
        ("cvtpd2dq", |s, i| s.integer(8, i, f64::round_ties_even)),
    ];
    for (stem, compute) in narrowing {
        let row = Row { endings: "4", compute, ..row };
        Row { operands: "xo,x", ..row }.add_one(table, stem, false);
        for (ending, operands) in [("", "v,x"), ("x", "xo,x"), ("y", "yY,x")] {
            Row { operands, ..row }.add_one(table, &format!("v{stem}{ending}"), true);
        }
    }
    // Without the `v` prefix, the mask of a blend is `%xmm0`, whether it is written or not.
    let compute: Lane = |s, i| s.either(signed(lane(&s.c, s.size, i), s.size) < 0, i);
    for (stem, endings) in [("pblendv", "b"), ("blendv", "ps pd")] {
        let row = Row { endings, compute, weight: 1, ..row };
        Row { operands: "v,vm,n,v", ..row }.add_one(table, &format!("v{stem}"), true);
        Row { operands: "z,vm,n,v", ..row }.add_one(table, stem, false);
        Row { implied: Operand::Vector(0, 16), ..row }.add_one(table, stem, false);
    }
}

#[derive(Clone, Copy)]
struct Row {
    endings: &'static str,
    operands: &'static str,
    compute: Lane,
    weight: u8,
    flags: bool,
    implied: Operand,
}

impl Row {
    fn add(self, table: &mut Table, stem: &str) {
        self.add_one(table, stem, stem.starts_with('v'));
        if !stem.starts_with('v') {
            self.add_one(table, &format!("v{stem}"), true);
        }
    }

    fn add_one(self, table: &mut Table, stem: &str, vex: bool) {
        let plain = stem.trim_start_matches('v');
        let weight = match plain {
            "div" | "sqrt" => 20,
            _ if plain.starts_with("pmul") || plain.starts_with("pmadd") => 3,
            _ => self.weight,
        };
        let is_move = ["mova", "movu", "movdq"].iter().any(|start| plain.starts_with(start));
        for ending in self.endings.split(' ') {
            let lane = match ending {
                "1" | "b" | "bw" | "wb" => 1,
                "2" | "w" | "wd" | "dw" => 2,
                "4" | "d" | "dq" | "ps" | "ss" | "s4" => 4,
                _ => 8,
            };
            let (writes, operands) = match self.operands {
                _ if self.flags => (Writes::Flags, self.operands),
                _ if !ending.starts_with('s') => (Writes::EveryLane, self.operands),
                BINARY => (Writes::FirstLane, "xm,n,x"),
                WITH_IMM => (Writes::FirstLane, "b,xm,n,x"),
                other => (Writes::FirstLane, other),
            };
            let (compute, implied) = (self.compute, self.implied);
            let is_move = is_move || plain == "mov";
            let op = VectorOp { compute, writes, lane, memory: 0, aligned: false, vex, is_move };
            let spelled = if ending.ends_with(char::is_numeric) { "" } else { ending };
            let form = Form { operands, sizes: "", op: Op::Vector(op), weight, implied };
            table.add(format!("{stem}{spelled}"), form);
        }
    }
}

fn insertps(s: &Sources, i: usize) -> u64 {
    let from = if s.b_bytes == 4 { 0 } else { s.imm() >> 6 };
    all(s.imm() >> i & 1 == 0) & if i == s.imm() >> 4 & 3 { s.b(from) } else { s.a(i) }
}

fn permute_halves(s: &Sources, i: usize) -> u64 {
    let choice = s.imm() >> (i / 2 * 4);
    all(choice & 8 == 0) & s.either(choice & 2 != 0, choice % 2 * 2 + i % 2)
}
