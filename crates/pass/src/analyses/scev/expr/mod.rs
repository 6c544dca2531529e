//! The expressions of scalar evolution, and their algebra.

mod shared;

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use self::shared::{Recipe, Shared};
use crate::{Const, Function, Id, Int, Loop, Sign, Type, Value};

/// A formula for an integer or a pointer. Its arithmetic wraps around, as the IR's does.
///
/// It is kept multiplied out and sorted, so formulas that school algebra calls equal are `==`.
/// The operands of `+`, `-` and `*` must have one width; a plain number takes that of the other.
///
/// ```
/// # use whittle_pass::*;
/// # let module = whittle_ir::parse("define void @f(i32 %x) { ret void }").unwrap();
/// # let f = &module.functions[0];
/// let x = Expr::opaque(f, f.params()[0]);
/// assert_eq!((x + 1) * (x - 1), x * x - 1);
/// assert_eq!((x + 5 - x).as_int(), Some(Int::new(32, 5)));
/// ```
///
/// A pointer is a [`base`](Expr::base) plus a 64-bit number of bytes. Add an integer to it to get
/// another pointer, or subtract a pointer to get an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Expr(pub(super) Shared);

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Sum {
    /// How many atoms it has, with those inside them.
    size: usize,
    pub width: u32,
    pub base: Option<Leaf>,
    /// Sorted by their factors, which all differ. No coefficient is 0.
    pub terms: Vec<Term>,
    pub constant: u128,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Term {
    /// Sorted, with at most one `Round` of each loop.
    pub factors: Vec<Atom>,
    pub coefficient: u128,
}

/// What the algebra cannot take apart. It has the width of the sum that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Atom {
    /// An integer, or the address in a pointer.
    Value(Leaf),
    Truncate(Expr),
    Extend(Sign, Expr),
    /// The unsigned quotient by a constant other than 0.
    Divide(Expr, u128),
    Max(Sign, Expr, Expr),
    Min(Sign, Expr, Expr),
    /// "n choose k", where n is how often the loop has gone round. A chain of recurrences
    /// `{a,+,b,+,c}` is `a + b*Round(1) + c*Round(2)`, so sums and products need no rules for it.
    Round(LoopKey, u32),
}

/// A value, in an order that is the same on every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Leaf(pub Value);

/// A loop, likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LoopKey(pub Loop);

impl Expr {
    /// The constant `number`, wrapped to `width` bits.
    pub fn int(width: u32, number: i128) -> Expr {
        Recipe::Int(width, number).result(|| Expr::sum(width, None, Vec::new(), number as u128))
    }

    /// The constant that gives 1 when it is multiplied by `odd`. Where a division by `odd` leaves
    /// no remainder, multiplying by this does the same, even to a number that has wrapped around.
    #[track_caller]
    pub fn inverse(odd: Int) -> Expr {
        let number = odd.unsigned();
        assert!(number % 2 == 1, "only an odd number has an inverse, and {odd} is even");
        // Newton's method: `number` is right in its low 3 bits, and each step doubles that.
        let improve = |x: u128, _| x.wrapping_mul(2u128.wrapping_sub(number.wrapping_mul(x)));
        Int::new(odd.width(), (0..6).fold(number, improve)).into()
    }

    /// An integer or pointer, with no look at how it is computed.
    #[track_caller]
    pub fn opaque(f: &Function, value: impl Into<Value>) -> Expr {
        let pointer = |base, offset| {
            Recipe::Pointer(base, offset)
                .result(|| Expr::sum(64, Some(Leaf(base)), Vec::new(), offset as u128))
        };
        let value = value.into();
        match (value, f.type_of(value)) {
            (Value::Const(Const::Int(int)), _) => int.into(),
            (Value::Const(Const::Address(symbol, offset)), _) => pointer(symbol.into(), offset),
            (_, Type::Ptr) => pointer(value, 0),
            (_, Type::Int(width)) => Expr::atom(width, Atom::Value(Leaf(value))),
            (_, ty) => panic!("an `Expr` is an integer or a pointer, and cannot be a `{ty}`"),
        }
    }

    /// `{start,+,step}<l>`: it is `start` when `l` is entered, and grows by `step` each time round.
    /// If `step` is a chain of `l` too, the result is a chain that is one longer.
    #[track_caller]
    pub fn recurrence(l: Loop, start: Expr, step: Expr) -> Expr {
        let steps = step.coefficients(l).into_iter().zip(1..);
        steps.fold(start, |sum, (step, k)| sum + step * Expr::round(l, k, step.width()))
    }

    /// The number of bits; 64 for a pointer.
    pub fn width(self) -> u32 {
        self.0.width
    }

    /// `ptr`, or an integer type.
    pub fn ty(self) -> Type {
        if self.0.base.is_some() { Type::Ptr } else { Type::Int(self.width()) }
    }

    /// The constant, if this is one.
    pub fn as_int(self) -> Option<Int> {
        (self.0.base.is_none() && self.0.terms.is_empty()).then(|| self.constant())
    }

    /// The constant part: the 3 of `2*x + 3`.
    pub fn constant(self) -> Int {
        Int::new(self.width(), self.0.constant)
    }

    /// `self - other`, if that is a constant. For pointers it is in bytes.
    pub fn distance_from(self, other: Expr) -> Option<Int> {
        let (a, b) = (&*self.0, &*other.0);
        let is_parallel = (a.width, a.base, &a.terms) == (b.width, b.base, &b.terms);
        is_parallel.then(|| Int::new(a.width, a.constant.wrapping_sub(b.constant)))
    }

    /// The pointer that this one is computed from.
    pub fn base(self) -> Option<Value> {
        self.0.base.map(|Leaf(base)| base)
    }

    /// The bytes from the [`base`](Self::base) to this pointer. An integer stays as it is.
    pub fn offset(self) -> Expr {
        if self.0.base.is_none() { self } else { self.with(None, self.0.constant) }
    }

    /// This pointer as an integer, as by `ptrtoint`. An integer stays as it is.
    pub fn address(self) -> Expr {
        match self.0.base {
            None | Some(Leaf(Value::Const(Const::Null))) => self.offset(),
            Some(base) => {
                Recipe::Address(self).result(|| self.offset() + Expr::atom(64, Atom::Value(base)))
            }
        }
    }

    /// As by `trunc` if `width` is smaller, and by `sext` or `zext` if it is larger. An extension
    /// is not pushed into a sum, which may have wrapped: for that, see [`View::extend`].
    ///
    /// [`View::extend`]: crate::View::extend
    pub fn resize(self, sign: Sign, width: u32) -> Expr {
        let int = self.address();
        if width <= int.width() {
            return int.truncate(width);
        }
        match (int.as_int(), int.as_atom(), sign) {
            (Some(int), _, Sign::Signed) => Expr::int(width, int.signed()),
            (Some(int), _, Sign::Unsigned) => Int::new(width, int.unsigned()).into(),
            (_, Some(Atom::Extend(first, inner)), _)
                if first == sign || first == Sign::Unsigned =>
            {
                inner.resize(first, width)
            }
            _ => Expr::atom(width, Atom::Extend(sign, int)),
        }
    }

    /// The low `width` bits.
    #[track_caller]
    pub fn truncate(self, width: u32) -> Expr {
        let int = self.address();
        assert!(width <= int.width(), "an `{}` cannot be truncated to `i{width}`", int.ty());
        if width == int.width() {
            return int;
        }
        let narrow = |&atom: &Atom| match atom {
            Atom::Round(..) => Expr::atom(width, atom),
            Atom::Extend(sign, inner) => inner.resize(sign, width),
            Atom::Truncate(inner) => inner.truncate(width),
            _ => Expr::atom(width, Atom::Truncate(Expr::atom(int.width(), atom))),
        };
        let number = |bits: u128| Expr::int(width, bits as i128);
        let product =
            |term: &Term| term.factors.iter().map(narrow).fold(number(term.coefficient), Expr::mul);
        Recipe::Truncate(int, width)
            .result(|| int.0.terms.iter().map(product).fold(number(int.0.constant), Expr::add))
    }

    /// The unsigned quotient, rounded down.
    #[track_caller]
    pub fn udiv(self, divisor: u128) -> Expr {
        assert!(divisor != 0, "an `Expr` cannot be divided by 0");
        match self.as_int() {
            Some(int) => Int::new(self.width(), int.unsigned() / divisor).into(),
            None if divisor == 1 => self,
            None if Int::new(self.width(), divisor).unsigned() != divisor => {
                Expr::int(self.width(), 0)
            }
            None => Expr::atom(self.width(), Atom::Divide(self.address(), divisor)),
        }
    }

    /// The larger of two integers.
    #[track_caller]
    pub fn larger(self, sign: Sign, other: Expr) -> Expr {
        let unknown = |a, b| Expr::atom(self.width(), Atom::Max(sign, a, b));
        self.sorted(sign, other).map_or_else(|(a, b)| unknown(a, b), |(_, larger)| larger)
    }

    /// The smaller of two integers.
    #[track_caller]
    pub fn smaller(self, sign: Sign, other: Expr) -> Expr {
        let unknown = |a, b| Expr::atom(self.width(), Atom::Min(sign, a, b));
        self.sorted(sign, other).map_or_else(|(a, b)| unknown(a, b), |(smaller, _)| smaller)
    }

    /// How many values and operations it names: a rough measure of what it costs to compute.
    pub fn size(self) -> usize {
        self.0.size
    }

    /// Whether it takes a division, other than by a power of two, to compute.
    pub fn divides(self) -> bool {
        self.any_atom(&|atom| matches!(atom, Atom::Divide(_, by) if !by.is_power_of_two()))
    }

    /// The two from small to large; or, if that is not plain to see, in a fixed order.
    #[track_caller]
    fn sorted(self, sign: Sign, other: Expr) -> Result<(Expr, Expr), (Expr, Expr)> {
        self.check_width(other);
        let (a, b) = (self.address(), other.address());
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        let is_at_most = |a: Expr, b: Expr| match (a.as_int(), b.as_int(), sign) {
            (Some(a), Some(b), Sign::Signed) => a.signed() <= b.signed(),
            (Some(a), Some(b), Sign::Unsigned) => a.unsigned() <= b.unsigned(),
            (Some(a), _, Sign::Unsigned) => a.is_zero(),
            _ => a == b,
        };
        [(a, b), (b, a)].into_iter().find(|&(a, b)| is_at_most(a, b)).ok_or((high, low))
    }

    /// The `[a, b, c]` of `a + b*Round(1) + c*Round(2)`. They may still vary in `l` in other ways.
    pub(super) fn coefficients(self, l: Loop) -> Vec<Expr> {
        let round = |&atom: &Atom| match atom {
            Atom::Round(LoopKey(of), k) if of == l => Some(k),
            _ => None,
        };
        let rounds = self.0.terms.iter().flat_map(|term| &term.factors).filter_map(round);
        let Some(last) = rounds.max() else { return vec![self] };
        let coefficient = |k| {
            let mut terms = self.all_terms();
            terms.retain_mut(|term| take_round(&mut term.factors, LoopKey(l)) == k);
            let constant = terms.extract_if(.., |term| term.factors.is_empty()).last();
            let base = self.0.base.filter(|_| k == 0);
            Expr::sum(self.width(), base, terms, constant.map_or(0, |term| term.coefficient))
        };
        (0..=last).map(|k| Recipe::Coefficient(self, l, k).result(|| coefficient(k))).collect()
    }

    /// Whether `test` holds for its base, or for an atom at any depth.
    pub(super) fn any_atom(self, test: &impl Fn(Atom) -> bool) -> bool {
        let holds = |&atom: &Atom| {
            test(atom)
                || match atom {
                    Atom::Value(_) | Atom::Round(..) => false,
                    Atom::Truncate(a) | Atom::Extend(_, a) | Atom::Divide(a, _) => a.any_atom(test),
                    Atom::Max(_, a, b) | Atom::Min(_, a, b) => a.any_atom(test) || b.any_atom(test),
                }
        };
        self.0.base.is_some_and(|base| test(Atom::Value(base)))
            || self.0.terms.iter().flat_map(|term| &term.factors).any(holds)
    }

    pub(super) fn as_atom(self) -> Option<Atom> {
        match (&self.0.terms[..], self.0.base, self.0.constant) {
            ([Term { factors, coefficient: 1 }], None, 0) if factors.len() == 1 => Some(factors[0]),
            _ => None,
        }
    }

    pub(super) fn round(l: Loop, k: u32, width: u32) -> Expr {
        Expr::atom(width, Atom::Round(LoopKey(l), k))
    }

    pub(super) fn atom(width: u32, atom: Atom) -> Expr {
        let term = || Term { factors: vec![atom], coefficient: 1 };
        Recipe::Atom(width, atom).result(|| Expr::sum(width, None, vec![term()], 0))
    }

    fn with(self, base: Option<Leaf>, constant: u128) -> Expr {
        Expr::sum(self.width(), base, self.0.terms.clone(), constant)
    }

    /// Puts a sum in its one normal form.
    fn sum(width: u32, base: Option<Leaf>, mut terms: Vec<Term>, constant: u128) -> Expr {
        let wrap = |bits| Int::new(width, bits).unsigned();
        terms.sort();
        terms.dedup_by(|later, earlier| {
            let is_like = later.factors == earlier.factors;
            if is_like {
                earlier.coefficient = earlier.coefficient.wrapping_add(later.coefficient);
            }
            is_like
        });
        terms.retain_mut(|term| {
            term.coefficient = wrap(term.coefficient);
            term.coefficient != 0
        });
        let size_of = |&atom: &Atom| match atom {
            Atom::Value(_) => 1,
            Atom::Round(_, k) => (k * k) as usize,
            Atom::Truncate(a) | Atom::Extend(_, a) | Atom::Divide(a, _) => 1 + a.size(),
            Atom::Max(_, a, b) | Atom::Min(_, a, b) => 1 + a.size() + b.size(),
        };
        let size = terms.iter().flat_map(|term| &term.factors).map(size_of).sum();
        Expr(Shared::new(Sum { size, width, base, terms, constant: wrap(constant) }))
    }

    #[track_caller]
    fn check_width(self, other: Expr) {
        let (a, b) = (self.ty(), other.ty());
        assert!(
            self.width() == other.width(),
            "a `{a}` and a `{b}` cannot be combined: `resize` one"
        );
    }

    fn plus(self, number: u128) -> Expr {
        let sum = || self.with(self.0.base, self.0.constant.wrapping_add(number));
        if number == 0 { self } else { Recipe::Plus(self, number).result(sum) }
    }

    fn times(self, number: u128) -> Expr {
        let int = self.address();
        if number == 1 {
            return int;
        }
        Recipe::Times(int, number).result(|| {
            let mut terms = int.0.terms.clone();
            terms
                .iter_mut()
                .for_each(|term| term.coefficient = term.coefficient.wrapping_mul(number));
            Expr::sum(int.width(), None, terms, int.0.constant.wrapping_mul(number))
        })
    }

    /// Its terms, with the constant as one that has no factors.
    fn all_terms(self) -> Vec<Term> {
        let constant = Term { factors: Vec::new(), coefficient: self.0.constant };
        self.0.terms.iter().cloned().chain([constant]).collect()
    }
}

impl From<Int> for Expr {
    fn from(int: Int) -> Expr {
        Expr::int(int.width(), int.signed())
    }
}

impl Add for Expr {
    type Output = Expr;

    #[track_caller]
    fn add(self, other: Expr) -> Expr {
        self.check_width(other);
        if let Some(int) = self.as_int() {
            return other.plus(int.unsigned());
        } else if let Some(int) = other.as_int() {
            return self.plus(int.unsigned());
        }
        let (a, b) = (&*self.0, &*other.0);
        assert!(a.base.is_none() || b.base.is_none(), "two pointers cannot be added");
        Recipe::Add(self, other).result(|| {
            let terms = [&a.terms[..], &b.terms].concat();
            Expr::sum(a.width, a.base.or(b.base), terms, a.constant.wrapping_add(b.constant))
        })
    }
}

impl Sub for Expr {
    type Output = Expr;

    #[track_caller]
    fn sub(self, other: Expr) -> Expr {
        if other.0.base.is_some() { self.address() + -other } else { self + -other }
    }
}

impl Neg for Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        self * -1
    }
}

impl Mul for Expr {
    type Output = Expr;

    #[track_caller]
    fn mul(self, other: Expr) -> Expr {
        self.check_width(other);
        if let Some(int) = self.as_int() {
            return other.times(int.unsigned());
        } else if let Some(int) = other.as_int() {
            return self.times(int.unsigned());
        }
        let (left, right) = (self.address().all_terms(), other.address().all_terms());
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        let (constants, terms): (Vec<Term>, _) =
            pairs.flat_map(|(a, b)| multiply(a, b)).partition(|term| term.factors.is_empty());
        Expr::sum(self.width(), None, terms, constants[0].coefficient)
    }
}

impl Add<i128> for Expr {
    type Output = Expr;

    fn add(self, number: i128) -> Expr {
        self.plus(number as u128)
    }
}

impl Sub<i128> for Expr {
    type Output = Expr;

    fn sub(self, number: i128) -> Expr {
        self.plus(number.wrapping_neg() as u128)
    }
}

impl Mul<i128> for Expr {
    type Output = Expr;

    fn mul(self, number: i128) -> Expr {
        self.times(number as u128)
    }
}

/// The product of two terms. It is several if both go round the same loop: n * n is
/// `Round(1) + 2*Round(2)`.
fn multiply(a: &Term, b: &Term) -> Vec<Term> {
    let coefficient = a.coefficient.wrapping_mul(b.coefficient);
    let mut products = vec![Term { factors: a.factors.clone(), coefficient }];
    for &atom in &b.factors {
        let Atom::Round(l, j) = atom else {
            products.iter_mut().for_each(|product| product.factors.push(atom));
            continue;
        };
        for mut product in std::mem::take(&mut products) {
            // Choose j things and then k, so that they are m in all.
            let k = take_round(&mut product.factors, l);
            products.extend((j.max(k)..=j + k).map(|m| Term {
                factors: [&product.factors[..], &[Atom::Round(l, m)]].concat(),
                coefficient: product.coefficient.wrapping_mul(choose(m, j) * choose(j, m - k)),
            }));
        }
    }
    products.iter_mut().for_each(|product| product.factors.sort());
    products
}

/// Removes the `Round` of `l`, and gives its k; 0 if there is none.
fn take_round(factors: &mut Vec<Atom>, l: LoopKey) -> u32 {
    let mut found = 0;
    factors.retain(|&atom| match atom {
        Atom::Round(of, k) if of == l => {
            found = k;
            false
        }
        _ => true,
    });
    found
}

fn choose(n: u32, k: u32) -> u128 {
    (0..u128::from(k)).fold(1, |ways, taken| ways * (u128::from(n) - taken) / (taken + 1))
}

impl Sign {
    /// The smallest number of `width` bits.
    pub fn lowest(self, width: u32) -> Expr {
        if self == Sign::Signed { Int::signed_min(width).into() } else { Expr::int(width, 0) }
    }

    /// The largest number of `width` bits.
    pub fn highest(self, width: u32) -> Expr {
        self.lowest(width) - 1
    }
}

impl Ord for Leaf {
    fn cmp(&self, other: &Leaf) -> Ordering {
        let key = |value| match value {
            Value::Const(constant) => (0, 0, constant.to_string()),
            Value::Param(param) => (1, param.index(), String::new()),
            Value::Inst(inst) => (2, inst.index(), String::new()),
        };
        if self == other { Ordering::Equal } else { key(self.0).cmp(&key(other.0)) }
    }
}

impl PartialOrd for Leaf {
    fn partial_cmp(&self, other: &Leaf) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for LoopKey {
    fn cmp(&self, other: &LoopKey) -> Ordering {
        self.0.header().cmp(&other.0.header())
    }
}

impl PartialOrd for LoopKey {
    fn partial_cmp(&self, other: &LoopKey) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
