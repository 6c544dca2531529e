//! Instructions, apart from calls.

use super::{Parser, Result, error};
use crate::{
    Access, AtomicOrdering, BinOp, CastOp, Const, FBinOp, Flags, FloatPredicate, Gep, Int,
    IntPredicate, Op, Phi, Tail, Type, Value,
};

impl Parser<'_> {
    /// An instruction, from its opcode on; `None` for one that only carries metadata.
    pub(super) fn instruction(&mut self) -> Result<Option<(Op, Flags)>> {
        if self.at("call") || self.at("invoke") || Tail::from_keyword(self.token.text).is_some() {
            return self.call();
        }
        let opcode = self.advance();
        let flags = self.flags();
        let op = match opcode.text {
            "load" => self.load()?,
            "store" => self.store()?,
            "alloca" => self.alloca()?,
            "getelementptr" => self.gep()?,
            "phi" => self.phi()?,
            "br" => self.branch()?,
            "switch" => self.switch()?,
            "unreachable" => Op::Unreachable,
            "indirectbr" => self.indirect_branch()?,
            "landingpad" => self.landing_pad()?,
            "resume" => self.resume()?,
            "atomicrmw" => self.update()?,
            "cmpxchg" => self.compare_exchange()?,
            "ret" => match self.type_or_void()? {
                Type::Void => Op::Return(None),
                ty => Op::Return(Some(self.value(ty)?)),
            },
            "icmp" => {
                let (predicate, (left, right)) = (self.int_predicate()?, self.pair()?);
                Op::ICmp(predicate, left, right)
            }
            "fcmp" => {
                let (predicate, (left, right)) = (self.float_predicate()?, self.pair()?);
                Op::FCmp(predicate, left, right)
            }
            "fneg" => Op::FNeg(self.typed_value()?),
            "freeze" => Op::Freeze(self.typed_value()?),
            "select" => Op::Select {
                condition: self.typed_value()?,
                if_true: self.next_operand()?,
                if_false: self.next_operand()?,
            },
            "extractvalue" => {
                Op::ExtractValue { aggregate: self.typed_value()?, path: self.path()? }
            }
            "insertvalue" => Op::InsertValue {
                aggregate: self.typed_value()?,
                element: self.next_operand()?,
                path: self.path()?,
            },
            "extractelement" => {
                Op::ExtractElement { vector: self.typed_value()?, index: self.next_operand()? }
            }
            "insertelement" => Op::InsertElement {
                vector: self.typed_value()?,
                element: self.next_operand()?,
                index: self.next_operand()?,
            },
            "shufflevector" => Op::Shuffle {
                left: self.typed_value()?,
                right: self.next_operand()?,
                mask: self.mask()?,
            },
            "va_arg" => Op::VaArg { list: self.typed_value()?, ty: self.after_comma(Self::ty)? },
            "fence" => Op::Fence(self.ordering()?),
            word => {
                if let Some(op) = BinOp::from_keyword(word) {
                    let (left, right) = self.pair()?;
                    Op::Binary(op, left, right)
                } else if let Some(op) = FBinOp::from_keyword(word) {
                    let (left, right) = self.pair()?;
                    Op::FBinary(op, left, right)
                } else if let Some(op) = cast_keyword(word) {
                    let value = self.typed_value()?;
                    self.expect("to")?;
                    Op::Cast(op, value, self.ty()?)
                } else {
                    self.token = opcode;
                    return Err(self.expected("an instruction, a label or `}`"));
                }
            }
        };
        Ok(Some((op, flags)))
    }

    pub(super) fn flags(&mut self) -> Flags {
        let lookup =
            |word: &str| Flags::from_keyword(word).or((word == "fast").then_some(Flags::FAST));
        let mut flags = Flags::empty();
        while let Some(flag) = self.eat_keyword(lookup) {
            flags |= flag;
        }
        flags
    }

    pub(super) fn int_predicate(&mut self) -> Result<IntPredicate> {
        self.expect_keyword(IntPredicate::from_keyword, "a comparison such as `eq`, `slt` or `ult`")
    }

    pub(super) fn float_predicate(&mut self) -> Result<FloatPredicate> {
        self.expect_keyword(
            FloatPredicate::from_keyword,
            "a comparison such as `oeq`, `olt` or `une`",
        )
    }

    /// `i32 %a, %b`
    fn pair(&mut self) -> Result<(Value, Value)> {
        let ty = self.ty()?;
        let left = self.value(ty)?;
        self.expect(",")?;
        Ok((left, self.value(ty)?))
    }

    /// `, i32 %a`
    pub(super) fn next_operand(&mut self) -> Result<Value> {
        self.after_comma(Self::typed_value)
    }

    /// Takes a comma, unless it is the one before the instruction's metadata.
    fn eat_comma(&mut self) -> bool {
        self.at(",") && !self.is_followed_by(b'!') && self.eat(",")
    }

    fn load(&mut self) -> Result<Op> {
        let (atomic, volatile) = (self.eat("atomic"), self.eat("volatile"));
        let (start, ty) = (self.token.span, self.ty()?);
        self.check_stated_type(start, "load i32* %p", "load i32, ptr %p")?;
        let address = self.next_operand()?;
        Ok(Op::Load { ty, address, access: self.access(ty, atomic, volatile)? })
    }

    fn store(&mut self) -> Result<Op> {
        let (atomic, volatile) = (self.eat("atomic"), self.eat("volatile"));
        let ty = self.ty()?;
        let (value, address) = (self.value(ty)?, self.next_operand()?);
        Ok(Op::Store { value, address, access: self.access(ty, atomic, volatile)? })
    }

    fn access(&mut self, ty: Type, atomic: bool, volatile: bool) -> Result<Access> {
        let atomic = atomic.then(|| self.ordering()).transpose()?;
        Ok(Access { align: self.optional_align(ty)?, volatile, atomic })
    }

    /// `, align 4`, if that comes next.
    pub(super) fn written_align(&mut self) -> Result<Option<u64>> {
        if !self.eat_comma() {
            return Ok(None);
        }
        self.expect("align")?;
        self.alignment().map(Some)
    }

    fn optional_align(&mut self, ty: Type) -> Result<u64> {
        Ok(self.written_align()?.unwrap_or_else(|| self.align_of(ty)))
    }

    pub(super) fn ordering(&mut self) -> Result<AtomicOrdering> {
        // A scope only weakens the ordering, so it is safe to drop.
        if self.eat("syncscope") {
            self.in_parentheses(Self::string)?;
        }
        self.expect_keyword(AtomicOrdering::from_keyword, "an ordering such as `seq_cst`")
    }

    fn alloca(&mut self) -> Result<Op> {
        let ty = self.ty()?;
        let has_count = self.at(",") && self.peek().text != "align" && self.eat_comma();
        let count = if has_count { self.typed_value()? } else { Int::new(32, 1).into() };
        Ok(Op::Alloca { ty, count, align: self.optional_align(ty)? })
    }

    pub(super) fn gep_source(&mut self) -> Result<Type> {
        let (start, ty) = (self.token.span, self.element_type()?);
        let (before, today) = ("getelementptr i32* %p, …", "getelementptr i32, ptr %p, …");
        self.check_stated_type(start, before, today).map(|()| ty)
    }

    fn gep(&mut self) -> Result<Op> {
        let mut gep =
            Gep { source: self.gep_source()?, base: self.next_operand()?, indices: Vec::new() };
        while self.eat_comma() {
            gep.indices.push(self.typed_value()?);
        }
        Ok(Op::Gep(gep))
    }

    fn path(&mut self) -> Result<Vec<u32>> {
        self.expect(",")?;
        let mut path = vec![self.count("an index")?];
        while self.eat_comma() {
            path.push(self.count("an index")?);
        }
        Ok(path)
    }

    fn mask(&mut self) -> Result<Vec<Option<u32>>> {
        self.expect(",")?;
        let start = self.token.span;
        let mask = self.typed_constant()?;
        let lane = |index| match mask.element(index)? {
            Const::Int(lane) if lane.width() == 32 => Some(Some(lane.unsigned() as u32)),
            Const::Undef(Type::I32) | Const::Poison(Type::I32) => Some(None),
            _ => None,
        };
        let lanes = mask.ty().lanes().and_then(|lanes| (0..lanes).map(lane).collect());
        lanes.ok_or_else(|| error(self.since(start), "a mask is a vector of `i32` constants"))
    }

    fn phi(&mut self) -> Result<Op> {
        let ty = self.ty()?;
        let mut phi = Phi::new(ty, []);
        let mut more = self.at("[");
        while more {
            let start = self.token.span;
            self.expect("[")?;
            let value = self.value(ty)?;
            let from = self.after_comma(Self::block_name)?;
            self.expect("]")?;
            if phi.incoming.insert(from, value).is_some_and(|earlier| earlier != value) {
                return Err(error(
                    self.since(start),
                    "this phi already has another value for that block",
                ));
            }
            more = self.eat_comma();
        }
        Ok(Op::Phi(phi))
    }

    fn branch(&mut self) -> Result<Op> {
        if self.at("label") {
            return self.label().map(Op::Jump);
        }
        Ok(Op::Branch {
            condition: self.typed_value()?,
            if_true: self.after_comma(Self::label)?,
            if_false: self.after_comma(Self::label)?,
        })
    }

    fn switch(&mut self) -> Result<Op> {
        let (value, default) = (self.typed_value()?, self.after_comma(Self::label)?);
        self.expect("[")?;
        let mut cases = Vec::new();
        while !self.eat("]") {
            let start = self.token.span;
            let Const::Int(case) = self.typed_constant()? else {
                return Err(error(self.since(start), "a case is an integer constant"));
            };
            cases.push((case, self.after_comma(Self::label)?));
        }
        Ok(Op::Switch { value, default, cases })
    }
}

pub(super) fn cast_keyword(word: &str) -> Option<CastOp> {
    // `ptrtoaddr` is `ptrtoint` with one more promise.
    CastOp::from_keyword(if word == "ptrtoaddr" { "ptrtoint" } else { word })
}
