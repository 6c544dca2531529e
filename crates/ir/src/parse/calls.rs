//! Calls: of functions and of intrinsics.

use super::expand::Expansion;
use super::lexer::Token;
use super::refused::{self, refuse};
use super::types::ParamTypes;
use super::{Kind, Parser, Result, error};
use crate::intrinsic::without_types;
use crate::{
    Arg, AtomicOrdering, Builder, Builtin, Call, CalledIntrinsic, Const, Flags, FnFlags, Function,
    Intrinsic, Module, Op, ParamAttrs, ParamFlags, Signature, Slot, Tail, Type, Value,
};

/// Intrinsics that only give hints or serve metadata. Their calls are dropped.
const HINTS: &[&str] = &[
    "dbg.",
    "donothing",
    "experimental.noalias.scope.decl",
    "fake.use",
    "invariant.",
    "prefetch",
    "var.annotation",
];

impl Parser<'_> {
    pub(super) fn call(&mut self) -> Result<Option<(Op, Flags)>> {
        let tail = self.eat_keyword(Tail::from_keyword);
        if tail.is_some() || !self.eat("invoke") {
            self.expect("call")?;
        }
        let flags = self.flags();
        let conv = self.call_conv();
        let attrs = self.param_attrs()?;
        let start = self.token.span;
        let result = Slot { ty: self.type_or_void()?, attrs };
        let stated = self.since(start);
        let param_types = self.param_types()?;

        let name = self.token;
        let intrinsic = intrinsic_name(name);
        let op = if self.eat("asm") {
            self.assembly(name, result.ty)?
        } else if intrinsic.is_some_and(|name| HINTS.iter().any(|hint| name.starts_with(hint))) {
            if intrinsic.is_some_and(|name| name.starts_with("invariant.")) {
                self.drop_promise(name.span);
            }
            self.advance();
            self.skip_group()?;
            return self.fn_attrs().map(|_| None);
        } else if let Some(intrinsic) = intrinsic {
            self.claims.result = about_value(attrs);
            self.intrinsic(intrinsic, result.ty)?
        } else {
            let callee = self.value(Type::Ptr)?;
            if param_types.is_none() && self.text[stated.range()].ends_with(")*") {
                self.pointer_calls.extend(callee.as_symbol().map(|callee| (callee, stated)));
            }
            // A copy has no spare room, and calls are many.
            let args = self.args()?.to_vec();
            let fixed_args =
                param_types.map(|types| self.fixed_args(types, &args, name)).transpose()?;
            let attrs = self.fn_attrs()?;
            let fixed_args = fixed_args.flatten();
            Op::Call(Box::new(Call { callee, args, fixed_args, result, conv, tail, attrs }))
        };
        if self.at("[") {
            let what = format!("operand bundles (`{}`)", self.peek().text.trim_matches('"'));
            return Err(refuse(self.token.span, &what, "remove the `[ … ]`"));
        }
        Ok(Some((op, flags)))
    }

    /// Until LLVM 3.7 a call stated the type of a pointer to its callee. That reads as the type of
    /// a result, so only the callee's declaration shows it up.
    pub(super) fn check_pointer_calls(&self, module: &Module) -> Result<()> {
        let is_old = |callee| {
            module.functions.get(callee).is_some_and(|f: &Function| f.result_type() != Type::Ptr)
        };
        match self.pointer_calls.iter().find(|(callee, _)| is_old(callee)) {
            Some(&(_, span)) => Err(refused::too_old(
                span,
                "3.6",
                "call i32 (i8*, ...)* @f",
                "call i32 (ptr, ...) @f",
            )),
            None => Ok(()),
        }
    }

    fn args(&mut self) -> Result<Vec<Arg>> {
        self.expect("(")?;
        self.list(")", |parser| {
            let (ty, attrs) = (parser.ty()?, parser.param_attrs()?);
            Ok(Arg { value: parser.value(ty)?, attrs })
        })
    }

    /// The arguments of an intrinsic. Their attributes become claims.
    pub(super) fn plain_args(&mut self) -> Result<Vec<Value>> {
        let args = self.args()?;
        self.fn_attrs()?;
        if args.iter().any(|arg| about_value(arg.attrs) != ParamAttrs::default()) {
            self.claims.args = args.iter().map(|arg| about_value(arg.attrs)).collect();
        }
        Ok(args.iter().map(|arg| arg.value).collect())
    }

    /// Checks the arguments against the function type that the call states.
    fn fixed_args(
        &mut self,
        types: ParamTypes,
        args: &[Arg],
        callee: Token,
    ) -> Result<Option<usize>> {
        let f = &self.body().f;
        let checked = if types.variadic { types.fixed.len() } else { usize::MAX };
        if !args
            .iter()
            .take(checked)
            .map(|arg| f.type_of(arg.value))
            .eq(types.fixed.iter().copied())
        {
            let message = "these arguments do not match the function type before them";
            return Err(error(self.since(callee.span), message));
        }
        Ok(types.variadic.then_some(types.fixed.len()))
    }

    fn intrinsic(&mut self, spelled: &str, ty: Type) -> Result<Op> {
        if let Some(which) = CalledIntrinsic::from_keyword(without_types(spelled)) {
            return self.called_intrinsic(which, ty);
        }
        let name = self.advance();
        if let Some(expansion) = Expansion::of(spelled) {
            let args = self.args_that(name, |types| expansion.accepts(ty, types))?;
            return Ok(self
                .stand_in(ty, &args, move |build, args| expansion.build(build, args[0], args[1])));
        }
        if let Some(builtin) =
            Builtin::of(&format!("llvm.{spelled}")).filter(|it| it.is_intrinsic())
        {
            let callee = builtin.declaration(Type::Void);
            let params = Vec::from_iter(callee.signature().params.iter().map(|param| param.ty));
            let args =
                self.args_that(name, |types| types == params && ty == callee.result_type())?;
            return Ok(self.builtin(builtin, Type::Void, &args));
        }
        if matches!(spelled, "x86.sse2.mfence" | "x86.sse.sfence") && ty == Type::Void {
            return self
                .args_that(name, <[Type]>::is_empty)
                .map(|_| Op::Fence(AtomicOrdering::SeqCst));
        }
        let (which, extra_args) = match without_types(spelled).trim_start_matches("experimental.") {
            "expect.with.probability" => (Intrinsic::Expect, 1),
            "ubsantrap" => (Intrinsic::Trap, 1),
            "sideeffect" | "riscv.pause" => (Intrinsic::Barrier, 0),
            "aarch64.isb" | "aarch64.hint" => (Intrinsic::Barrier, 1),
            known => match Intrinsic::from_keyword(known) {
                Some(which) if which != Intrinsic::Barrier => (which, 0),
                _ => {
                    let what = format!("the intrinsic `{}`", name.text);
                    let way_out = "compile without the builtin or the `-m` option that needs it";
                    return Err(refuse(name.span, &what, way_out));
                }
            },
        };
        let mut args = self.plain_args()?;
        args.truncate(args.len().saturating_sub(extra_args));
        match which {
            // Before LLVM 22 these took a size first.
            Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd if args.len() == 2 => {
                _ = args.remove(0)
            }
            // Before LLVM 7 these took an alignment.
            Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset if args.len() == 5 => {
                _ = args.remove(3)
            }
            Intrinsic::Assume if self.at("[") => {
                self.drop_promise(self.peek().span);
                self.skip_group()?;
            }
            _ => {}
        }
        if args.len() != self.claims.args.len() || !keeps_claims_on_arguments(which) {
            self.claims.args.clear();
        }
        Ok(Op::Intrinsic { which, ty, args })
    }

    /// The arguments of the intrinsic `name`, whose types must be ones that `fit`.
    fn args_that(&mut self, name: Token, fit: impl FnOnce(&[Type]) -> bool) -> Result<Vec<Value>> {
        let args = self.plain_args()?;
        if !fit(&self.body().f.types_of(&args)) {
            return Err(error(self.since(name.span), format!("`{}` has other types", name.text)));
        }
        Ok(args)
    }

    /// A call that holds the place of what `spell` builds, until all values are known.
    pub(super) fn stand_in(
        &mut self,
        ty: Type,
        args: &[Value],
        spell: impl FnOnce(&mut Builder, &[Value]) -> Value + 'static,
    ) -> Op {
        self.expansion = Some(Box::new(spell));
        Op::Call(Box::new(Call::new(Const::Null, &Signature::new(ty, &[]), args)))
    }

    /// A call of `builtin`, which is then declared.
    pub(super) fn builtin(&mut self, builtin: Builtin, ty: Type, args: &[Value]) -> Op {
        let call = builtin.call(ty, args);
        if self.called_intrinsics.iter().all(|f| Some(f.name()) != call.callee.as_symbol()) {
            self.called_intrinsics.push(builtin.declaration(ty));
        }
        Op::Call(Box::new(call))
    }

    fn called_intrinsic(&mut self, which: CalledIntrinsic, ty: Type) -> Result<Op> {
        let (start, name) = (self.token.span, self.symbol(Kind::Global)?);
        let args = self.plain_args()?;
        let types = self.body().f.types_of(&args);
        if !which.twin().accepts(ty, &types) {
            return Err(error(self.since(start), format!("`llvm.{which}` has other types")));
        }
        let mut callee = Function::new(name, Signature::new(ty, &types));
        callee.attrs.flags = FnFlags::NOUNWIND;
        let call = Call::new(Const::from(name), callee.signature(), &args);
        self.called_intrinsics.push(callee);
        Ok(Op::Call(Box::new(call)))
    }
}

/// The part of `attrs` that is about the value itself. What an intrinsic does with it, its name says.
fn about_value(attrs: ParamAttrs) -> ParamAttrs {
    let flags = attrs.flags & (ParamFlags::NOUNDEF | ParamFlags::NONNULL);
    ParamAttrs { flags, byval: None, sret: None, stack_align: None, ..attrs }
}

/// Markers and the like get `nonnull` as a matter of course, and it says nothing new.
fn keeps_claims_on_arguments(which: Intrinsic) -> bool {
    which.is_pure() || matches!(which, Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset)
}

/// `smax.i32`, for `@llvm.smax.i32` or `@"llvm.smax.i32"`.
pub(super) fn intrinsic_name(token: Token<'_>) -> Option<&str> {
    token.text.strip_prefix('@')?.trim_matches('"').strip_prefix("llvm.")
}
