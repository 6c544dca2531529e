//! What metadata, and the attributes of a call of an intrinsic, say about one instruction.

use crate::{Intern, ParamAttrs};

/// What one instruction promises besides its flags. The mutators of a [`Function`](crate::Function)
/// drop whatever a change may have made false, so no pass has to think of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Claims {
    /// About its result: `!range`, `!nonnull`, `!noundef`, `!align` and `!dereferenceable`, each with
    /// the meaning of the attribute of that name.
    pub result: ParamAttrs,
    /// For an intrinsic, about its arguments. It is empty if there is nothing to say.
    pub args: Vec<ParamAttrs>,
    /// For a load or a store, its `!tbaa`.
    pub tag: Option<Intern<TypeNode>>,
    /// Whether the load has moved to where it may run more often. A tag that is false then only makes
    /// poison, which the text cannot say.
    pub is_hoisted: bool,
}

/// A node of type-based alias analysis: a type of the source language, or the tag of an access.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct TypeNode {
    /// The name of a type. A tag has none.
    pub name: Option<String>,
    /// Of a struct, its fields and their offsets. Of any other type, the one that may stand for it,
    /// as `char` may for all of C's. Of a tag, the outermost type, and then that of the access
    /// with its offset in the first.
    pub members: Vec<(Intern<TypeNode>, u64)>,
}

impl TypeNode {
    /// Whether accesses with these two tags may be of the same memory, if one of them writes it.
    pub fn may_alias(&self, other: &TypeNode) -> bool {
        let is_within = |outer: &TypeNode, inner: &TypeNode| {
            outer.path().any(|step| Some(step) == inner.path().next())
        };
        let root = |tag: &TypeNode| tag.path().last().map(|(ty, _)| ty);
        is_within(self, other) || is_within(other, self) || root(self) != root(other)
    }

    /// For a tag, each type that holds what it accesses, from the outermost to the root.
    fn path(&self) -> impl Iterator<Item = (Intern<TypeNode>, u64)> {
        let inward = |(outer, offset): &(Intern<TypeNode>, u64)| {
            let &(inner, start) = outer.members.iter().rfind(|member| member.1 <= *offset)?;
            Some((inner, offset - start))
        };
        std::iter::successors(Some((self.members[0].0, self.members[1].1)), inward)
    }
}
