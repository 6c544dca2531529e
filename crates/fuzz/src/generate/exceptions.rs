//! Calls that may throw, and the cleanups and handlers around them, as C++ has them.

use std::sync::LazyLock;

use whittle_ir::{Builtin, Call, Const, IntPredicate, Module, Op, Symbol, Type, Value, parse};

use super::Writer;

pub(super) static THROWING: LazyLock<Module> =
    LazyLock::new(|| parse(include_str!("throwing.ll")).expect("throwing.ll is valid"));

impl Writer<'_> {
    /// A call whose exception goes on to the caller.
    pub(super) fn risky_call(&mut self) {
        let argument = self.operand(Type::I32, 1);
        let result = self.call_function(Symbol::new("risky"), &[argument]);
        self.keep(result);
    }

    pub(super) fn try_call(&mut self, room: u32) {
        let helper = self.some_helper(room);
        let (name, pointee) =
            helper.map_or((Symbol::new("risky"), None), |it| (it.name, it.pointee));
        let (args, _) = self.any_arguments(name, pointee);
        let [int, unsigned] = ["_ZTIi", "_ZTIj"].map(|name| Some(Symbol::new(name).into()));
        let clause = self.dice().pick(&[None, None, int, unsigned, Some(Const::Null)]);
        self.catch(name, &args, clause, Self::keep, &|this| {
            if this.chance(70) {
                this.statements(this.dice().between(0, room / 4));
            }
        });
    }

    /// Calls `name`, and hands the result to `returned`. If it throws, `work` writes a cleanup, and
    /// then a handler for what the `clause` takes. Any other exception goes on.
    pub(super) fn catch(
        &mut self,
        name: Symbol,
        args: &[Value],
        clause: Option<Const>,
        returned: fn(&mut Self, Value),
        work: &dyn Fn(&mut Self),
    ) {
        let personality = Value::from(Symbol::new("__gxx_personality_v0"));
        let mut call = Call::new(name, self.program.module.functions[&name].signature(), args);
        call.catch();
        let result = self.emit_unseen(Op::Call(Box::new(call)));
        let clauses = Vec::from_iter([personality].into_iter().chain(clause.map(Value::from)));
        let condition = self.builtin(Builtin::Caught, Type::Void, &clauses);
        let [pad, usual, join] = ["pad", "called", "join"].map(|name| self.f.add_block(name));
        let start = self.terminate(Op::Branch { condition, if_true: pad, if_false: usual });

        self.enter(usual, vec![start.clone()]);
        returned(self, result);
        let edges = vec![self.terminate(Op::Jump(join))];

        self.enter(pad, vec![start]);
        let exception = self.builtin(Builtin::Exception, Type::Void, &[]);
        work(self);
        let resume = |this: &mut Self| {
            this.builtin(Builtin::Resume, Type::Void, &[personality, exception]);
            this.terminate(Op::Unreachable);
        };
        let Some(ty) = clause else {
            resume(self);
            return self.enter(join, edges);
        };
        if ty != Const::Null {
            let selector = self.field(exception, 1);
            let wanted = self.builtin(Builtin::TypeId, Type::Void, &[ty.into()]);
            let condition = self.emit_unseen(Op::ICmp(IntPredicate::Eq, selector, wanted));
            let [if_true, if_false] = ["handler", "other"].map(|name| self.f.add_block(name));
            let start = self.terminate(Op::Branch { condition, if_true, if_false });
            self.enter(if_false, vec![start.clone()]);
            resume(self);
            self.enter(if_true, vec![start]);
        }
        let pointer = self.field(exception, 0);
        self.call_function(Symbol::new("__cxa_begin_catch"), &[pointer]);
        self.call_function(Symbol::new("__cxa_end_catch"), &[]);
        work(self);
        self.join_at(join, edges);
    }

    pub(super) fn builtin(&mut self, builtin: Builtin, ty: Type, args: &[Value]) -> Value {
        self.program.module.add_function(builtin.declaration(ty));
        self.emit_unseen(Op::Call(Box::new(builtin.call(ty, args))))
    }

    pub(super) fn field(&mut self, aggregate: Value, index: u32) -> Value {
        self.emit_unseen(Op::ExtractValue { aggregate, path: vec![index] })
    }

    /// Adds an instruction that no later expression will pick as an operand.
    fn emit_unseen(&mut self, op: Op) -> Value {
        self.count_instruction();
        self.f.at_end(self.scope.block).insert(op).into()
    }
}
