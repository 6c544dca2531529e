use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

use crate::block_map::BlockMap;
use crate::{Block, Type, Value};

/// The operands of a `phi`: one value for each predecessor of its block.
///
/// A predecessor that reaches the block along several edges, as a `switch` may, still has one
/// entry. The order of the entries means nothing, and `==` ignores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phi {
    ty: Type,
    pub(crate) incoming: BlockMap<Value>,
}

impl Phi {
    /// A phi of type `ty`. More entries can be added later with
    /// [`Function::set_incoming`](crate::Function::set_incoming).
    pub fn new(ty: Type, incoming: impl IntoIterator<Item = (Block, Value)>) -> Phi {
        Phi { ty, incoming: incoming.into_iter().collect() }
    }

    /// The type of the phi, and of each of its values.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Each predecessor, with the value that the phi takes when control comes from there.
    pub fn incoming(&self) -> impl ExactSizeIterator<Item = (Block, Value)> {
        self.incoming.entries().iter().copied()
    }

    /// The value that the phi takes when control comes from `from`.
    pub fn value_from(&self, from: Block) -> Option<Value> {
        self.incoming.get(from).copied()
    }

    /// The predecessor that the operand at `index` comes from.
    pub fn block_at(&self, index: usize) -> Option<Block> {
        self.incoming.entries().get(index).map(|&(from, _)| from)
    }
}

impl Hash for Phi {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A sum is the same in any order.
        let hashes = self.incoming().map(|entry| FxBuildHasher.hash_one(entry));
        state.write_u64(hashes.fold(0, u64::wrapping_add));
    }
}
