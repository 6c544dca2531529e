//! Constants, and the constant expressions of every version of LLVM.

use super::refused::refuse;
use super::tokens::string_bytes;
use super::{Kind, Parser, Result, error, large};
use crate::constant::type_in_expression;
use crate::{BinOp, CastOp, Const, FBinOp, Float, Gep, Int, Op, Span, Type, Value};

impl Parser<'_> {
    /// A constant, which must have type `ty`.
    pub(super) fn constant(&mut self, ty: Type) -> Result<Const> {
        let start = self.token.span;
        let kind = self.token.kind;
        let constant = match kind {
            Kind::Number => return self.number(ty),
            Kind::Global => self.address()?,
            Kind::Bytes => Const::bytes(string_bytes(&self.advance().text[1..], start)?),
            Kind::Punctuation => self.nested(|parser| parser.aggregate(ty))?,
            _ if self.eat("true") => true.into(),
            _ if self.eat("false") => false.into(),
            _ if self.eat("null") => Const::Null,
            _ if self.eat("undef") => Const::Undef(ty),
            _ if self.eat("poison") => Const::Poison(ty),
            _ if self.eat("zeroinitializer") => Const::zero(ty),
            _ if self.eat("dso_local_equivalent") || self.eat("no_cfi") => self.address()?,
            _ if self.eat("blockaddress") => self.block_address()?,
            _ if self.eat("splat") => self.nested(|parser| parser.splat(ty))?,
            _ => self.nested(Self::expression)?,
        };
        if constant.ty() != ty {
            let message = format!("this has type `{}`, but `{ty}` is needed here", constant.ty());
            return Err(error(self.since(start), message));
        }
        Ok(constant)
    }

    pub(super) fn typed_constant(&mut self) -> Result<Const> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    /// A constant that is data, where an expression cannot be turned into instructions.
    pub(super) fn data_constant(&mut self, ty: Type) -> Result<Const> {
        let start = self.token.span;
        let constant = self.constant(ty)?;
        if super::upgrade::is_retired_expression(constant) {
            let what = "this constant expression in data, nor does today's LLVM";
            return Err(refuse(self.since(start), what, "compute it with instructions"));
        }
        Ok(constant)
    }

    fn address(&mut self) -> Result<Const> {
        let symbol = self.symbol(Kind::Global)?;
        self.symbol_uses.push((symbol, self.previous));
        Ok(symbol.into())
    }

    fn number(&mut self, ty: Type) -> Result<Const> {
        let token = self.advance();
        match ty {
            Type::Int(width) => integer(token.text, width).map(Const::Int),
            Type::Float | Type::Double => float(token.text, ty).map(Const::Float),
            Type::Ptr => Err("a pointer is not a number: write `null`, or use `inttoptr`".into()),
            _ if large::is_large(ty) => large::constant(token.text, ty)
                .ok_or_else(|| format!("this number cannot have the type `{ty}`")),
            _ => Err(format!("a number cannot have the type `{ty}`")),
        }
        .map_err(|message| error(token.span, message))
    }

    fn splat(&mut self, ty: Type) -> Result<Const> {
        let lane =
            self.in_parentheses(|parser| parser.element(ty.lanes().and(ty.element(0)), ty))?;
        Ok(Const::splat(ty, lane))
    }

    fn aggregate(&mut self, ty: Type) -> Result<Const> {
        let start = self.token.span;
        let packed = matches!(ty, Type::Struct(structure) if structure.packed);
        let close = match ty {
            Type::Array(_) if self.eat("[") => "]",
            Type::Vector(_) if self.eat("<") => ">",
            Type::Struct(_) if (!packed || self.eat("<")) && self.eat("{") => "}",
            _ => return Err(self.expected(&format!("a value of type `{ty}`"))),
        };
        let mut indices = 0..;
        let elements = self.list(close, |parser| {
            parser.element(indices.next().and_then(|index| ty.element(index)), ty)
        })?;
        if packed {
            self.expect(">")?;
        }
        if elements.len() as u64 != ty.element_count() {
            let (needed, found) = (ty.element_count(), elements.len());
            let message = format!("`{ty}` has {needed} elements, but this has {found}");
            return Err(error(self.since(start), message));
        }
        Ok(Const::aggregate(ty, elements))
    }

    /// A type and a constant inside a constant of type `whole`, which has room for an `expected`.
    fn element(&mut self, expected: Option<Type>, whole: Type) -> Result<Const> {
        let start = self.token.span;
        let ty = self.ty()?;
        match expected {
            Some(expected) if expected == ty => self.data_constant(ty),
            Some(expected) => {
                Err(error(self.since(start), format!("`{whole}` has a `{expected}` here")))
            }
            None => Err(error(self.since(start), format!("`{whole}` has no room for this"))),
        }
    }

    fn expression(&mut self) -> Result<Const> {
        let start = self.token.span;
        let op = if let Some(cast) = self.eat_keyword(super::insts::cast_keyword) {
            self.expect("(")?;
            let value = self.typed_constant()?;
            self.expect("to")?;
            let to = self.ty()?;
            self.expect(")")?;
            Op::Cast(cast, value.into(), to)
        } else if let Some(op) = self.eat_keyword(BinOp::from_keyword) {
            self.flags();
            let [left, right] = self.constant_operands()?;
            Op::Binary(op, left, right)
        } else if let Some(op) = self.eat_keyword(FBinOp::from_keyword) {
            let [left, right] = self.constant_operands()?;
            Op::FBinary(op, left, right)
        } else if self.eat("icmp") {
            let predicate = self.int_predicate()?;
            let [left, right] = self.constant_operands()?;
            Op::ICmp(predicate, left, right)
        } else if self.eat("fcmp") {
            let predicate = self.float_predicate()?;
            let [left, right] = self.constant_operands()?;
            Op::FCmp(predicate, left, right)
        } else if self.eat("select") {
            let [condition, if_true, if_false] = self.constant_operands()?;
            Op::Select { condition, if_true, if_false }
        } else if self.eat("getelementptr") {
            Op::Gep(self.constant_gep()?)
        } else {
            return Err(self.expected(if self.token.kind == Kind::Local {
                "a constant"
            } else {
                "a value"
            }));
        };
        let constant = simplified(op, self.since(start))?;
        self.has_retired_expression |= super::upgrade::is_retired_expression(constant);
        Ok(constant)
    }

    fn constant_operands<const N: usize>(&mut self) -> Result<[Value; N]> {
        let start = self.token.span;
        self.expect("(")?;
        let operands = self.list(")", |parser| parser.typed_constant().map(Value::Const))?;
        operands.try_into().map_err(|_| error(self.since(start), format!("expected {N} operands")))
    }

    fn constant_gep(&mut self) -> Result<Gep> {
        self.flags();
        if self.eat("inrange") {
            self.skip_group()?;
        }
        self.expect("(")?;
        let source = self.gep_source()?;
        let base = self.after_comma(Self::typed_constant)?.into();
        let mut indices = Vec::new();
        while self.eat(",") {
            self.eat("inrange");
            indices.push(self.typed_constant()?.into());
        }
        self.expect(")")?;
        Ok(Gep { source, base, indices })
    }
}

/// The constant for `op`, with every address in the form of a symbol and an offset.
fn simplified(op: Op, span: Span) -> Result<Const> {
    crate::verify::check_types(&op, &type_in_expression).map_err(|rule| error(span, rule))?;
    Ok(match op {
        Op::Cast(CastOp::Bitcast, Value::Const(same), ty) if same.ty() == ty => same,
        Op::Gep(ref gep) => match (gep.base, gep.constant_offset()) {
            (Value::Const(Const::Address(symbol, start)), Some(offset)) => {
                Const::Address(symbol, start.wrapping_add(offset))
            }
            _ => Const::expr(op),
        },
        _ => Const::expr(op),
    })
}

fn integer(text: &str, width: u32) -> std::result::Result<Int, String> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("an `i{width}` is written as a whole number, in decimal"));
    }
    let unsigned = |n| Some(Int::new(width, n)).filter(|int| int.unsigned() == n);
    let signed = |n| Some(Int::from_signed(width, n)).filter(|int| int.signed() == n);
    (text.parse().ok().and_then(unsigned))
        .or_else(|| text.parse().ok().and_then(signed))
        .ok_or_else(|| format!("this number does not fit in an `i{width}`"))
}

fn float(text: &str, ty: Type) -> std::result::Result<Float, String> {
    let bits = match text.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None if text.contains('.') => text.parse().ok().map(f64::to_bits),
        None => None,
    };
    let bits = bits.ok_or_else(|| {
        format!("a `{ty}` is written with a point, as in `1.0`, or as `0x` and its bits")
    })?;
    let nearest = Float::from_text_bits(ty, bits);
    if nearest.to_text_bits() != bits {
        return Err(format!("no `float` has exactly this value; the nearest is `{nearest}`"));
    }
    Ok(nearest)
}
