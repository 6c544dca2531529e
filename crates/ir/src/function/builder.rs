//! Making new instructions.

use crate::{
    Access, BinOp, Block, Call, CastOp, Const, FBinOp, FloatPredicate, Function, Gep, Inst, Int,
    IntPredicate, Intrinsic, Op, Phi, Type, Value,
};

/// Puts new instructions at one place in a function, each after the last. Get one from
/// [`Function::before`], [`after`](Function::after), [`at_start`](Function::at_start) or
/// [`at_end`](Function::at_end).
///
/// ```
/// # use whittle_ir::{BinOp, Int, parse};
/// let mut module = parse(
///     "define i32 @triple(i32 %x) {
///        %product = mul i32 %x, 3
///        ret i32 %product
///      }",
/// )?;
/// let f = &mut module.functions[0];
/// let (x, product) = (f.params()[0], f.insts()[0]);
///
/// let mut build = f.before(product);
/// let double = build.binary(BinOp::Shl, x, Int::new(32, 1));
/// let sum = build.binary(BinOp::Add, double, x);
/// f.replace(product, sum);
/// assert_eq!(f.show(sum), "%product = add i32 %t1, %x");
/// # Ok::<(), whittle_ir::Diagnostic>(())
/// ```
pub struct Builder<'f> {
    f: &'f mut Function,
    block: Block,
    next: Option<Inst>,
}

impl<'f> Builder<'f> {
    pub(crate) fn new(block: Block, next: Option<Inst>, f: &'f mut Function) -> Self {
        Builder { f, block, next }
    }

    /// The function that is being built.
    pub fn function(&self) -> &Function {
        self.f
    }

    /// Any operation. The other methods are shorter ways to say the common ones.
    #[track_caller]
    pub fn insert(&mut self, op: Op) -> Inst {
        self.f.insert(self.block, self.next, op)
    }

    /// An operation on two integers.
    #[track_caller]
    pub fn binary(&mut self, op: BinOp, left: impl Into<Value>, right: impl Into<Value>) -> Inst {
        self.insert(Op::Binary(op, left.into(), right.into()))
    }

    /// An operation on two floating-point numbers.
    #[track_caller]
    pub fn fbinary(&mut self, op: FBinOp, left: impl Into<Value>, right: impl Into<Value>) -> Inst {
        self.insert(Op::FBinary(op, left.into(), right.into()))
    }

    /// A comparison of two integers or pointers.
    #[track_caller]
    pub fn icmp(&mut self, test: IntPredicate, a: impl Into<Value>, b: impl Into<Value>) -> Inst {
        self.insert(Op::ICmp(test, a.into(), b.into()))
    }

    /// A comparison of two floating-point numbers.
    #[track_caller]
    pub fn fcmp(&mut self, test: FloatPredicate, a: impl Into<Value>, b: impl Into<Value>) -> Inst {
        self.insert(Op::FCmp(test, a.into(), b.into()))
    }

    /// A conversion of `value` to the type `to`.
    #[track_caller]
    pub fn cast(&mut self, op: CastOp, value: impl Into<Value>, to: Type) -> Inst {
        self.insert(Op::Cast(op, value.into(), to))
    }

    /// The unsigned integer `value` as a `to`: cut short, left as it is, or with zeros on top.
    #[track_caller]
    pub fn resize(&mut self, value: impl Into<Value>, to: Type) -> Value {
        let value = value.into();
        match self.function().type_of(value).bits().cmp(&to.bits()) {
            std::cmp::Ordering::Less => self.cast(CastOp::ZExt, value, to).into(),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.cast(CastOp::Trunc, value, to).into(),
        }
    }

    /// A choice between two values.
    #[track_caller]
    pub fn select(
        &mut self,
        condition: impl Into<Value>,
        if_true: impl Into<Value>,
        if_false: impl Into<Value>,
    ) -> Inst {
        let (condition, if_true, if_false) = (condition.into(), if_true.into(), if_false.into());
        self.insert(Op::Select { condition, if_true, if_false })
    }

    /// A phi with no entries yet: add them with [`Function::set_incoming`].
    pub fn phi(&mut self, ty: Type) -> Inst {
        self.insert(Op::Phi(Phi::new(ty, [])))
    }

    /// A stack slot for one value of type `ty`.
    pub fn alloca(&mut self, ty: Type) -> Inst {
        self.insert(Op::Alloca { ty, count: Int::new(32, 1).into(), align: ty.align() })
    }

    /// A plain load from an address that has the natural alignment of `ty`.
    #[track_caller]
    pub fn load(&mut self, ty: Type, address: impl Into<Value>) -> Inst {
        self.insert(Op::Load { ty, address: address.into(), access: Access::aligned(ty.align()) })
    }

    /// A plain store to an address that has the natural alignment of the value's type.
    #[track_caller]
    pub fn store(&mut self, value: impl Into<Value>, address: impl Into<Value>) -> Inst {
        let (value, address) = (value.into(), address.into());
        let access = Access::aligned(self.f.type_of(value).align());
        self.insert(Op::Store { value, address, access })
    }

    /// The address `bytes` after `base`.
    #[track_caller]
    pub fn offset(&mut self, base: impl Into<Value>, bytes: impl Into<Value>) -> Inst {
        self.insert(Op::Gep(Gep::bytes(base, bytes)))
    }

    /// A call.
    #[track_caller]
    pub fn call(&mut self, call: Call) -> Inst {
        self.insert(Op::Call(Box::new(call)))
    }

    /// An intrinsic whose result has type `ty`.
    #[track_caller]
    pub fn intrinsic(&mut self, which: Intrinsic, ty: Type, args: &[Value]) -> Inst {
        self.insert(Op::Intrinsic { which, ty, args: args.to_vec() })
    }

    /// `value`, computed by instructions if it is a [`Const::Expr`].
    pub fn expand(&mut self, value: Value) -> Value {
        let Value::Const(Const::Expr(op)) = value else { return value };
        let op = op.map_operands(|operand| self.expand(operand));
        self.insert(op).into()
    }
}
