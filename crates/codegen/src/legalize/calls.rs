//! Calls, parameters and returns, in the pieces that [`passing`] cuts.

use smallvec::smallvec;
use whittle_ir::{
    Access, Builtin, Call, CalledIntrinsic, Const, Diagnostic, FnFlags, Function, Inst, Op,
    ParamAttrs, Signature, Slot, Tail, Type, Value,
};

use super::bits::gather;
use super::shapes::elements;
use super::{
    Code, Legalizer, Passing, Rules, Scalar, Scalars, atomics, bulk, floats, memory, passing, x87,
};

impl<'c> Legalizer<'c> {
    pub fn receive_params(&mut self) {
        let (code, f) = (self.code, self.f);
        let mut next = reader(code, code.params());
        if passing::result_type(f.signature().result, code.rules).is_none() {
            self.result_address = Some(next(Type::Ptr));
        }
        for (param, &slot) in f.params().into_iter().zip(&f.signature().params) {
            let held = self.hold(slot.ty, passing::unpack(code, slot, &mut next));
            self.name_after(param.into(), &held);
            self.params.push(held);
        }
    }

    pub fn ret(&mut self, value: Option<Value>) {
        let (code, slot) = (self.code, self.f.signature().result);
        let scalars = value.map_or(smallvec![], |value| self.scalars(value));
        if let Some(address) = self.result_address {
            memory::store(slot.ty, &scalars, address, Access::aligned(slot.ty.align()));
            code.emit(Op::Return(None));
            return;
        }
        if x87::results(slot.ty) > 0 {
            x87::push(&scalars);
            code.emit(Op::Return(None));
            return;
        }
        let insert = |aggregate, (&element, index)| {
            code.emit(Op::InsertValue { aggregate, element, path: vec![index] })
        };
        code.emit(Op::Return(match passing::pack(slot, &scalars)[..] {
            [] => None,
            [only] => Some(only),
            ref pieces => {
                Some(pieces.iter().zip(0..).fold(Const::Poison(code.result_type()).into(), insert))
            }
        }));
    }

    /// As [`call`](Self::call), for `inst`, which may only look like one.
    pub fn call_or_builtin(
        &mut self,
        inst: Inst,
        call: &Call,
    ) -> Result<Option<Scalars<'c>>, Diagnostic> {
        use Builtin::*;
        match call.builtin() {
            None => self.call(call),
            Some(Cpuid | Xgetbv | Rdtsc | Pause | Syscall) => {
                self.call(&Call { tail: Some(Tail::Never), ..call.clone() })
            }
            Some(ThreadLocal) => Ok(Some(self.scalars(call.args[0].value))),
            Some(which @ (Caught | Exception | Resume | TypeId)) => {
                self.exception(which, inst, call).map(Some)
            }
            Some(which @ (Update { .. } | CompareExchange { .. })) => {
                let args: Vec<_> = call.args.iter().map(|arg| self.scalar(arg.value)).collect();
                atomics::expand(which, &args).map(Some)
            }
        }
    }

    /// The scalars of the result; `None` after a `musttail` call, which also ends the block.
    pub fn call(&mut self, call: &Call) -> Result<Option<Scalars<'c>>, Diagnostic> {
        if self.is_square_root(call) {
            return Ok(Some(smallvec![floats::square_root(self.scalar(call.args[0].value))]));
        }
        let code = self.code;
        let intrinsic = call.callee.as_symbol().and_then(|name| CalledIntrinsic::of(name.as_str()));
        if let (Some(which), [to, source, length, volatile]) = (intrinsic, &call.args[..]) {
            let [to, source, length] = [to, source, length].map(|arg| self.scalar(arg.value));
            bulk::in_place(which.twin(), to, source, length, volatile.value != false.into());
            return Ok(Some(smallvec![]));
        }
        let (signature, fixed_args) = self.signature_of(call);
        if !self.module.callee(call).is_some_and(|callee| callee.linking.linkage.is_local()) {
            check_vectors(self.f, &signature, code.rules)?;
        }

        let is_tail = call.tail == Some(Tail::Must);
        let in_memory = passing::result_type(signature.result, code.rules).is_none();
        let has_copies = signature.params.iter().any(|it| passing::needs_copy(it.ty, code.rules));
        if is_tail && has_copies {
            let message = "a `musttail` call cannot pass a vector that travels in memory";
            return Err(Diagnostic::new(None, message).with_help("make it a plain call"));
        }
        let place = in_memory.then(|| match self.result_address {
            Some(own) if is_tail => own,
            _ => code.temporary(signature.result.ty),
        });
        let mut args: Vec<Value> = place.iter().map(|place| place.value()).collect();
        let mut fixed_pieces = args.len();
        for (index, (arg, &slot)) in call.args.iter().zip(&signature.params).enumerate() {
            args.extend(passing::pack(slot, &self.scalars(arg.value)));
            if Some(index) < fixed_args {
                fixed_pieces = args.len();
            }
        }

        let legal = passing::signature(&signature, code.rules);
        let legal_call = Call {
            fixed_args: fixed_args.map(|_| fixed_pieces),
            tail: call.tail.filter(|_| is_tail || !in_memory && !has_copies),
            attrs: self.module.call_attrs(call),
            ..Call::new(self.scalar(call.callee).value(), &legal, &args)
        };
        let result = code.emit_call(legal_call, Passing::new(&signature, fixed_args, code.rules));
        if is_tail {
            if legal.result.ty != code.result_type() {
                let message = "a `musttail` call must extend its result as its caller does";
                return Err(Diagnostic::new(None, message));
            }
            code.emit(Op::Return((legal.result.ty != Type::Void).then_some(result)));
            return Ok(None);
        }
        let ty = signature.result.ty;
        Ok(Some(match place {
            Some(place) => memory::load(ty, place, Access::aligned(ty.align())),
            None if x87::results(ty) > 0 => x87::pop(code, x87::results(ty)),
            None => code.receive_result(signature.result, legal.result.ty, result),
        }))
    }

    /// Whether `call` is of `sqrt` or `sqrtf` in the C library.
    fn is_square_root(&self, call: &Call) -> bool {
        let Some(callee) = self.module.callee(call) else { return false };
        let ty = match callee.name().as_str() {
            "sqrt" => Type::Double,
            "sqrtf" => Type::Float,
            _ => return false,
        };
        callee.is_declaration()
            && !call.is_caught()
            && call.tail != Some(Tail::Must)
            && !self.module.call_attrs(call).flags.contains(FnFlags::NOBUILTIN)
            && !self.f.attrs.flags.contains(FnFlags::NO_BUILTINS)
            && call.result.ty == ty
            && call.args.iter().map(|arg| self.f.type_of(arg.value)).eq([ty])
    }

    /// A parameter for each argument of `call`, and how many come before a `...`. What the call
    /// leaves unsaid is taken from the callee's declaration.
    fn signature_of(&self, call: &Call) -> (Signature, Option<usize>) {
        let aliased = call.callee.as_symbol().and_then(|symbol| self.module.aliases.get(&symbol));
        let aliased = aliased.and_then(|alias| self.module.functions.get(&alias.target));
        let declared = self.module.callee(call).or(aliased).map(Function::signature);
        let params = call.args.iter().enumerate().map(|(index, arg)| {
            let slot = Slot { ty: self.f.type_of(arg.value), attrs: arg.attrs };
            completed(slot, declared.and_then(|declared| declared.params.get(index)))
        });
        let result = completed(call.result, declared.map(|declared| &declared.result));
        let variadic = declared.filter(|declared| declared.variadic);
        (
            Signature { conv: call.conv, result, params: params.collect(), variadic: false },
            call.fixed_args.or(variadic.map(|declared| declared.params.len())),
        )
    }
}

impl<'c> Code<'c> {
    /// Calls a C function that takes and returns scalars.
    pub fn call_library(&'c self, name: &str, result: Type, args: &[Scalar<'c>]) -> Scalars<'c> {
        self.call_by_name(name, result, args, None)
    }

    /// Calls what stands for a [`Routine`](crate::Routine).
    pub fn call_routine(&'c self, name: &str, result: Type, args: &[Scalar<'c>]) -> Scalars<'c> {
        self.call_by_name(name, result, args, Some(Tail::Never))
    }

    fn call_by_name(
        &'c self,
        name: &str,
        result: Type,
        args: &[Scalar<'c>],
        tail: Option<Tail>,
    ) -> Scalars<'c> {
        let types: Vec<Type> = args.iter().map(|arg| arg.ty).collect();
        let signature = Signature::new(result, &types);
        let legal = passing::signature(&signature, self.rules);
        let pieces: Vec<Value> = args.iter().flat_map(|arg| arg.words()).collect();
        let call = Call::new(self.library_function(name), &legal, &pieces);
        let returned =
            self.emit_call(Call { tail, ..call }, Passing::new(&signature, None, self.rules));
        self.receive_result(result.into(), legal.result.ty, returned)
    }

    pub fn va_arg(&'c self, list: Scalar<'c>, ty: Type) -> Scalars<'c> {
        let next = |piece| {
            let address = self.build(|build| (self.rules.next_va_arg)(build, list.value(), piece));
            let address = Scalar::new(self, Type::Ptr, address);
            match memory::load(piece, address, Access::aligned(piece.align().min(8)))[..] {
                [only] => only,
                ref lanes => gather(piece, lanes),
            }
        };
        passing::unpack(self, ty.into(), &mut |piece| match piece {
            Type::I128 if !(self.rules.pairs_halves)(ty) => {
                Scalar::join(next(Type::I64), next(Type::I64))
            }
            _ => next(piece),
        })
    }

    fn receive_result(&'c self, slot: Slot, legal: Type, result: Value) -> Scalars<'c> {
        let field = |index| self.emit(Op::ExtractValue { aggregate: result, path: vec![index] });
        let pieces = match legal {
            Type::Struct(_) => (0..legal.element_count() as u32).map(field).collect(),
            _ => vec![result],
        };
        passing::unpack(self, slot, &mut reader(self, pieces))
    }
}

/// Refuses a function that others would call in a way that it does not expect.
pub(super) fn check_definition(f: &Function, rules: &Rules) -> Result<(), Diagnostic> {
    if f.linking.linkage.is_local() {
        return Ok(());
    }
    check_vectors(f, f.signature(), rules).map_err(|refusal| Diagnostic { span: f.span, ..refusal })
}

fn check_vectors(f: &Function, signature: &Signature, rules: &Rules) -> Result<(), Diagnostic> {
    let mut slots = signature.params.iter().chain([&signature.result]);
    if let Some(feature) = rules.wide_vector_feature
        && let Some(wide) = slots.find_map(|slot| wide_vector(slot.ty))
        && f.attrs.features().any(|enabled| enabled.starts_with(feature))
    {
        let message = format!(
            "with `{feature}`, a `{wide}` is passed in a register that Whittle does not use"
        );
        return Err(
            Diagnostic::new(None, message).with_help("pass a pointer to it, or leave out `-march`")
        );
    }
    Ok(())
}

/// A vector in `ty` that LLVM would pass in a register of over 128 bits, if it had one.
fn wide_vector(ty: Type) -> Option<Type> {
    let is_wide = ty.lane().bits() <= 64 && ty.bits().max(8 * ty.lanes().unwrap_or(0)) > 128;
    if ty.is_aggregate() { elements(ty).find_map(wide_vector) } else { is_wide.then_some(ty) }
}

/// `slot`, with the attributes that only its declaration has.
fn completed(slot: Slot, declared: Option<&Slot>) -> Slot {
    let Some(&Slot { attrs: other, .. }) = declared.filter(|other| other.ty == slot.ty) else {
        return slot;
    };
    let own = slot.attrs;
    let attrs = ParamAttrs {
        flags: own.flags | other.flags,
        byval: own.byval.or(other.byval),
        sret: own.sret.or(other.sret),
        // The callee looks for its copy where its own attributes say.
        align: other.byval.map_or(own.align, |_| other.align),
        stack_align: own.stack_align.or(other.stack_align),
        ..own
    };
    Slot { attrs, ..slot }
}

/// Hands out `pieces` as scalars of the types that are asked for.
fn reader<'c>(code: &'c Code<'c>, pieces: Vec<Value>) -> impl FnMut(Type) -> Scalar<'c> {
    let mut pieces = pieces.into_iter();
    move |ty| Scalar::from_words(code, ty, |_| pieces.next().expect("no piece is missing"))
}
