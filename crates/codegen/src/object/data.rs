//! The contents of global variables.

use whittle_ir::{BinOp, CastOp, Const, GepStep, Int, Module, Op, Symbol, Type, Value};

use super::names::quoted;

use super::{Format, Text, addend};

const TOO_HARD: &str = "its initializer is not something that a linker can work out, which is \
    a number, a whole address plus a number, or the distance from this variable to an address";

/// Writes the contents of the variable `owner`.
pub(super) struct Writer<'a> {
    pub out: &'a mut Text,
    pub module: &'a Module,
    pub format: Format,
    pub owner: Symbol,
}

impl Writer<'_> {
    /// Writes `constant`, a part of the variable, and then zeros up to `room` bytes.
    pub fn data(&mut self, constant: Const, room: u64) -> Result<(), String> {
        let ty = constant.ty();
        let mut written = ty.store_size();
        match constant {
            Const::Zero(_) | Const::Undef(_) | Const::Poison(_) => written = 0,
            Const::Bytes(bytes) => self.out.bytes(&bytes),
            Const::Aggregate(aggregate) if ty.is_aggregate() => {
                for (&element, index) in aggregate.elements.iter().zip(0..) {
                    let is_last = index + 1 == ty.element_count();
                    let end = if is_last { ty.size() } else { ty.element_offset(index + 1) };
                    self.data(element, end - ty.element_offset(index))?;
                }
            }
            Const::Aggregate(vector) if ty.lane().bits().is_multiple_of(8) => {
                for &lane in &vector.elements {
                    self.data(lane, ty.lane().store_size())?;
                }
            }
            Const::Aggregate(vector) => {
                self.out.directive("ascii", quoted(&packed(&vector.elements).ok_or(TOO_HARD)?));
            }
            _ => self.scalar(evaluate(constant).ok_or(TOO_HARD)?, ty)?,
        }
        if room > written {
            self.out.directive("zero", room - written);
        }
        Ok(())
    }

    fn scalar(&mut self, sum: Sum, ty: Type) -> Result<(), String> {
        let directive = |bytes: u64| ["byte", "short", "long", "quad"][bytes.ilog2() as usize];
        let name = |symbol| self.format.name(self.module, symbol);
        if sum.plus.is_some_and(|symbol| crate::routines::is_thread_local(self.module, symbol)) {
            return Err(TOO_HARD.into());
        }
        let symbols = match (sum.plus, sum.minus, ty.bits()) {
            (Some(plus), None, 64) => name(plus).into_owned(),
            (Some(plus), Some(minus), 32 | 64) if minus == self.owner => {
                format!("{}-{}", name(plus), name(minus))
            }
            (None, None, _) => {
                let (mut bits, mut left) = (sum.number.unsigned(), ty.store_size());
                while left > 0 {
                    let bytes = 1 << left.min(8).ilog2();
                    self.out.directive(directive(bytes), Int::new(8 * bytes as u32, bits).signed());
                    (bits, left) = (bits >> (8 * bytes), left - bytes);
                }
                return Ok(());
            }
            _ => return Err(TOO_HARD.into()),
        };
        self.out.directive(directive(ty.size()), symbols + &addend(sum.number.signed() as i64));
        Ok(())
    }
}

/// The bytes of a vector whose lanes lie bit by bit.
fn packed(lanes: &[Const]) -> Option<Vec<u8>> {
    let mut bits = Vec::new();
    for &lane in lanes {
        let lane = evaluate(lane)?.as_number()?;
        bits.extend((0..lane.width()).map(|bit| (lane.unsigned() >> bit) as u8 & 1));
    }
    Some(bits.chunks(8).map(|byte| byte.iter().rfold(0, |high, bit| high << 1 | bit)).collect())
}

/// `plus - minus + number`: the most that a relocation can say.
#[derive(Clone, Copy)]
struct Sum {
    plus: Option<Symbol>,
    minus: Option<Symbol>,
    number: Int,
}

fn evaluate(constant: Const) -> Option<Sum> {
    let width = Some(constant.ty()).filter(|ty| ty.is_scalar())?.bits() as u32;
    let number = |bits| Some(Sum::from(Int::new(width, bits)));
    let operand = |value: Value| evaluate(value.as_const()?);
    let op = match constant {
        Const::Int(int) => return Some(int.into()),
        Const::Float(float) => return number(float.to_bits().into()),
        Const::Address(symbol, offset) => {
            return Some(Sum { plus: Some(symbol), ..number(offset as u128)? });
        }
        Const::Expr(op) => op,
        _ => return number(0),
    };
    match *op {
        Op::Binary(BinOp::Add, a, b) => operand(a)?.add(operand(b)?),
        Op::Binary(BinOp::Sub, a, b) => operand(a)?.add(operand(b)?.negated()),
        Op::Binary(op, a, b) => {
            let (a, b) = (operand(a)?.as_number()?, operand(b)?.as_number()?);
            number(arithmetic(op, a, b)?)
        }
        Op::Cast(CastOp::SExt, value, _) => number(operand(value)?.as_number()?.signed() as u128),
        Op::Cast(
            CastOp::Trunc | CastOp::ZExt | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Bitcast,
            value,
            _,
        ) => {
            let sum = operand(value)?;
            let is_exact = width <= sum.number.width() || sum.as_number().is_some();
            is_exact.then(|| Sum { number: Int::new(width, sum.number.unsigned()), ..sum })
        }
        Op::Gep(ref gep) => gep.steps().try_fold(operand(gep.base)?, |address, step| {
            address.add(match step {
                GepStep::Field(bytes) => number(bytes.into())?,
                GepStep::Element { index, stride } => {
                    let index = operand(index)?.as_number()?.signed() as u128;
                    number(index.wrapping_mul(stride.into()))?
                }
            })
        }),
        _ => None,
    }
}

fn arithmetic(op: BinOp, a: Int, b: Int) -> Option<u128> {
    let (x, y) = (a.unsigned(), b.unsigned());
    Some(match op {
        BinOp::Add => x.wrapping_add(y),
        BinOp::Sub => x.wrapping_sub(y),
        BinOp::Mul => x.wrapping_mul(y),
        BinOp::UDiv => x.checked_div(y)?,
        BinOp::URem => x.checked_rem(y)?,
        BinOp::SDiv => a.signed().checked_div(b.signed())? as u128,
        BinOp::SRem => a.signed().checked_rem(b.signed())? as u128,
        BinOp::Shl => x.wrapping_shl(y as u32),
        BinOp::LShr => x.wrapping_shr(y as u32),
        BinOp::AShr => a.signed().wrapping_shr(y as u32) as u128,
        BinOp::And => x & y,
        BinOp::Or => x | y,
        BinOp::Xor => x ^ y,
    })
}

impl Sum {
    fn as_number(self) -> Option<Int> {
        (self.plus.is_none() && self.minus.is_none()).then_some(self.number)
    }

    fn negated(self) -> Sum {
        let number = Int::new(self.number.width(), self.number.unsigned().wrapping_neg());
        Sum { plus: self.minus, minus: self.plus, number }
    }

    fn add(self, other: Sum) -> Option<Sum> {
        let either = |a: Option<Symbol>, b| a.and(b).is_none().then_some(a.or(b));
        let (plus, minus) = (either(self.plus, other.plus)?, either(self.minus, other.minus)?);
        let number =
            Int::new(self.number.width(), arithmetic(BinOp::Add, self.number, other.number)?);
        Some(if plus == minus { number.into() } else { Sum { plus, minus, number } })
    }
}

impl From<Int> for Sum {
    fn from(number: Int) -> Sum {
        Sum { plus: None, minus: None, number }
    }
}
