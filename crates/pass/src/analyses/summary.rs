//! The attributes of a function, in a form that is easy to compute with.

use crate::{
    Call, Effect, FnFlags, Function, MemoryEffects, Module, Param, ParamFlags, Type, Value,
};

/// What a function may do, as far as its attributes can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// To memory.
    pub memory: MemoryEffects,
    /// With each of its `ptr` parameters, in order.
    pub params: Vec<Usage>,
    /// Whether an exception may come out of it.
    pub unwinds: bool,
}

impl Summary {
    /// That `f` does nothing at all.
    pub fn best(f: &Function) -> Summary {
        let params = pointer_params(f).map(|_| Usage::NONE).collect();
        Summary { memory: MemoryEffects::everywhere(Effect::None), params, unwinds: false }
    }

    /// What the attributes of `f` say now.
    pub fn stated_by(f: &Function) -> Summary {
        let params = pointer_params(f).map(|param| Usage::of(f.param_attrs(param).flags)).collect();
        let unwinds = !f.attrs.flags.contains(FnFlags::NOUNWIND);
        Summary { memory: f.attrs.memory, params, unwinds }
    }

    /// What is left if both `self` and `other` are true.
    pub fn and(self, other: &Summary) -> Summary {
        let params = self.params.iter().zip(&other.params).map(|(a, &b)| a.and(b)).collect();
        Summary {
            memory: self.memory & other.memory,
            params,
            unwinds: self.unwinds && other.unwinds,
        }
    }

    /// Makes the attributes of `f` say this, and no more. Tells whether that changed them.
    pub fn write(&self, f: &mut Function) -> bool {
        let is_news = *self != Summary::stated_by(f);
        f.attrs.memory = self.memory;
        f.attrs.flags.set(FnFlags::NOUNWIND, !self.unwinds);
        for (param, usage) in pointer_params(f).zip(&self.params) {
            let mut attrs = f.param_attrs(param);
            attrs.flags.set(ParamFlags::READNONE, usage.effect == Effect::None);
            attrs.flags.set(ParamFlags::READONLY, usage.effect == Effect::Read);
            attrs.flags.set(ParamFlags::WRITEONLY, usage.effect == Effect::Write);
            attrs.flags.set(ParamFlags::NOCAPTURE, !usage.captures);
            f.set_param_attrs(param, attrs);
        }
        is_news
    }
}

/// What a function may do with one pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    /// What it may do through the pointer.
    pub effect: Effect,
    /// Whether the pointer, or anything learned from its address, may outlast the call.
    pub captures: bool,
}

impl Usage {
    /// Nothing at all.
    pub const NONE: Usage = Usage { effect: Effect::None, captures: false };
    /// Anything at all.
    pub const ANY: Usage = Usage { effect: Effect::ReadWrite, captures: true };

    /// Whether `call` only reads through `pointer`, and keeps no copy, wherever it is passed.
    pub fn is_only_read(module: &Module, call: &Call, pointer: Value) -> bool {
        let passed = (0..call.args.len()).filter(|&index| call.args[index].value == pointer);
        let mut usages = passed.map(|index| Usage::by_call(module, call, index));
        call.callee != pointer && usages.all(|usage| !usage.effect.writes() && !usage.captures)
    }

    /// What `call` may do with its argument at `index`.
    pub fn by_call(module: &Module, call: &Call, index: usize) -> Usage {
        if call.args[index].attrs.byval.is_some() {
            return Usage { effect: Effect::Read, captures: false }; // the callee gets a copy
        }
        let param = module.callee(call).and_then(|callee| callee.signature().params.get(index));
        Usage { effect: module.call_attrs(call).memory.args, captures: true }
            .and(Usage::of(call.args[index].attrs.flags))
            .and(param.map_or(Usage::ANY, |param| Usage::of(param.attrs.flags)))
    }

    fn of(flags: ParamFlags) -> Usage {
        let effect = match flags {
            _ if flags.contains(ParamFlags::READNONE) => Effect::None,
            _ if flags.contains(ParamFlags::READONLY) => Effect::Read,
            _ if flags.contains(ParamFlags::WRITEONLY) => Effect::Write,
            _ => Effect::ReadWrite,
        };
        Usage { effect, captures: !flags.contains(ParamFlags::NOCAPTURE) }
    }

    fn and(self, other: Usage) -> Usage {
        Usage { effect: self.effect & other.effect, captures: self.captures && other.captures }
    }
}

fn pointer_params(f: &Function) -> impl Iterator<Item = Param> + use<> {
    let mut params = f.params();
    params.retain(|&param| f.type_of(param) == Type::Ptr);
    params.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_can_be_written_over_and_put_back() {
        let text =
            "declare void @f(i8, ptr nonnull readonly, ptr captures(none)) cold memory(read)";
        let mut module = whittle_ir::parse(text).unwrap();
        let (before, f) = (module.to_string(), &mut module.functions[0]);
        let (stated, best) = (Summary::stated_by(f), Summary::best(f));
        assert_eq!(stated.params[0], Usage { effect: Effect::Read, captures: true });
        assert!(best.write(f) && !best.write(f));
        assert_eq!(Summary::stated_by(f), best);
        assert!(stated.write(f));
        assert_eq!(module.to_string(), before);
    }
}
