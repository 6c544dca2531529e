//! A function, and how it is stored. The methods are in the modules below, by what they are for.

mod blocks;
mod builder;
mod catches;
mod chain;
mod claims;
mod dominators;
mod edit;
mod expected;
mod hints;
mod query;
mod renumber;
mod uses;

use std::sync::OnceLock;

use smallvec::SmallVec;

use crate::block_map::BlockMap;
use crate::{
    Block, Flags, FnAttrs, Id, Inst, Linking, Name, Op, Param, ParamAttrs, Request, Signature,
    Slot, Span, Symbol, Type,
};
pub use builder::Builder;
pub use catches::Catch;
use chain::{Chain, Links};
pub use dominators::Dominators;
pub use hints::LoopHints;
pub use uses::Use;

/// A function: a signature and, unless it is only declared, a graph of basic blocks.
///
/// Three rules make it easy to change:
///
/// - **Lists are copies.** [`insts`](Self::insts), [`blocks`](Self::blocks),
///   [`users`](Self::users) and the like return a `Vec`, so a `for` loop over one may change the
///   function. The copy does not follow those changes: if the loop erases an instruction that it
///   has yet to reach, skip that one with [`contains`](Self::contains).
/// - **The books keep themselves.** Who uses a value and which blocks lead to a block are always
///   up to date, and when an edge goes, so do the phi entries for it.
/// - **Mistakes are loud.** Touching something erased panics at your line, and says what happened.
///
/// It displays as its text, so `eprintln!("{f}")` shows where a pass has got to.
#[derive(Clone)]
pub struct Function {
    /// How the linker sees it.
    pub linking: Linking,
    /// What is known of it.
    pub attrs: FnAttrs,
    /// What it, or the module, asks of the back end.
    pub requests: Vec<Request>,
    /// The alignment of its code, if one is given.
    pub align: Option<u64>,
    /// The section of the object file that it must go in.
    pub section: Option<String>,
    /// Where the text named it.
    pub span: Option<Span>,

    name: Symbol,
    signature: Signature,
    params: Vec<ParamData>,
    insts: Vec<InstData>,
    blocks: Vec<BlockData>,
    block_order: Chain<Block>,
    block_links: Links<Block>,
    inst_links: Links<Inst>,
    inst_count: usize,
    /// Whether some instruction may have claims that make poison.
    has_poison_claims: bool,
    version: u64,
    graph_version: u64,
    /// Nearly every pass asks for these two, so they are kept until they change.
    reverse_postorder: OnceLock<Vec<Block>>,
    inst_order: OnceLock<Vec<Inst>>,
}

/// The span of an instruction that no text gave. An `Option` would make each one larger.
const NOWHERE: Span = Span { start: 0, end: 0 };

type Uses = SmallVec<[Use; 2]>;

#[derive(Clone, Default)]
struct ParamData {
    name: Name,
    uses: Uses,
}

/// The fields stay in this order, so that a look at an instruction takes few lines of the cache.
#[derive(Clone)]
#[repr(C)]
struct InstData {
    uses: Uses,
    ty: Type,
    /// `None` once it is erased.
    block: Option<Block>,
    flags: Flags,
    expected: Option<bool>,
    op: Op,
    claims: Option<crate::Intern<crate::Claims>>,
    name: Name,
    span: Span,
    /// For each operand, where this use is in that operand's `uses`, so that it can go in O(1).
    use_positions: SmallVec<[u32; 4]>,
}

#[derive(Clone)]
struct BlockData {
    name: Name,
    span: Option<Span>,
    erased: bool,
    insts: Chain<Inst>,
    predecessors: BlockMap<Edges>,
}

/// The edges from one block to another.
#[derive(Clone, Copy)]
struct Edges {
    count: u32,
    /// None is before this position in the terminator's targets, which spares a search through
    /// a large `switch`.
    first: u32,
    hints: LoopHints,
}

/// # The function as a whole
impl Function {
    /// A declaration, which becomes a definition when it gets its first block.
    pub fn new(name: Symbol, signature: Signature) -> Function {
        Function {
            linking: Linking::default(),
            attrs: FnAttrs::default(),
            requests: Vec::new(),
            align: None,
            section: None,
            span: None,
            name,
            params: vec![ParamData::default(); signature.params.len()],
            signature,
            insts: Vec::new(),
            blocks: Vec::new(),
            block_order: Chain::EMPTY,
            block_links: Links::new(),
            inst_links: Links::new(),
            inst_count: 0,
            has_poison_claims: false,
            version: 0,
            graph_version: 0,
            reverse_postorder: OnceLock::new(),
            inst_order: OnceLock::new(),
        }
    }

    /// This function without its body.
    pub fn declaration(&self) -> Function {
        Function {
            linking: self.linking,
            attrs: self.attrs,
            requests: self.requests.clone(),
            align: self.align,
            section: self.section.clone(),
            span: self.span,
            ..Function::new(self.name, self.signature.clone())
        }
    }

    /// Makes it an `earlier` copy of itself again. That counts as a change.
    pub fn roll_back(&mut self, earlier: Function) {
        *self = Function {
            version: self.version + 1,
            graph_version: self.graph_version + 1,
            ..earlier
        };
    }

    /// The function's name.
    pub fn name(&self) -> Symbol {
        self.name
    }

    /// Whether it has the [`Request`] with this name.
    pub fn asks_for(&self, name: &str) -> bool {
        self.requests.iter().any(|request| request.name() == name)
    }

    /// What it takes and returns.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// The type that it returns.
    pub fn result_type(&self) -> Type {
        self.signature.result.ty
    }

    /// Its parameters, in order.
    pub fn params(&self) -> Vec<Param> {
        (0..self.params.len() as u32).map(Param::new).collect()
    }

    /// The attributes of a parameter.
    pub fn param_attrs(&self, param: Param) -> ParamAttrs {
        self.signature.params[param.index()].attrs
    }

    /// Changes the attributes of a parameter.
    pub fn set_param_attrs(&mut self, param: Param, attrs: ParamAttrs) {
        self.version += 1;
        self.signature.params[param.index()].attrs = attrs;
    }

    /// Adds a last parameter. Calls of the function are yours to change.
    pub fn add_param(&mut self, slot: impl Into<Slot>) -> Param {
        self.version += 1;
        self.signature.params.push(slot.into());
        self.params.push(ParamData::default());
        Param::new(self.params.len() as u32 - 1)
    }

    /// Takes out a parameter, so that each later one gets the id of the one before it. Calls of
    /// the function are yours to change.
    ///
    /// # Panics
    /// If an instruction still uses it.
    #[track_caller]
    pub fn remove_param(&mut self, param: Param) {
        if let Some(&user) = self.users(param).first() {
            panic!("a parameter cannot be removed while `{}` still uses it", self.show(user));
        }
        self.version += 1;
        self.signature.params.remove(param.index());
        self.params.remove(param.index());
        for (data, id) in self.params.iter().zip(0..).skip(param.index()) {
            for used in &data.uses {
                let operand = self.insts[used.user.index()].op.operand_mut(used.index());
                *operand.expect("a use is an operand") = Param::new(id).into();
            }
        }
    }

    /// Changes what it returns. Its `ret`s, and calls of it, are yours to change.
    pub fn set_result(&mut self, slot: impl Into<Slot>) {
        self.version += 1;
        self.signature.result = slot.into();
    }

    /// Whether it has no body here.
    pub fn is_declaration(&self) -> bool {
        self.block_order.first.is_none()
    }

    /// A number that grows with every change to the body.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// A number that grows with every change to the blocks or the edges between them.
    pub fn graph_version(&self) -> u64 {
        self.graph_version
    }

    /// How many instructions it has, without listing them.
    pub fn inst_count(&self) -> usize {
        self.inst_count
    }

    /// More than the [`index`](Id::index) of any instruction.
    pub fn inst_capacity(&self) -> usize {
        self.insts.len()
    }

    #[inline]
    #[track_caller]
    fn inst(&self, inst: Inst) -> &InstData {
        match self.insts.get(inst.index()) {
            Some(data) if data.block.is_some() => data,
            _ => self.missing_inst(inst),
        }
    }

    #[track_caller]
    fn inst_mut(&mut self, inst: Inst) -> &mut InstData {
        self.inst(inst);
        self.version += 1;
        &mut self.insts[inst.index()]
    }

    #[inline]
    #[track_caller]
    fn block(&self, block: Block) -> &BlockData {
        match self.blocks.get(block.index()) {
            Some(data) if !data.erased => data,
            _ => self.missing_block(block),
        }
    }

    #[cold]
    #[track_caller]
    fn missing_inst(&self, inst: Inst) -> ! {
        let what = match self.insts.get(inst.index()).map(|data| data.name) {
            None => panic!("{inst:?} is not an instruction of {}", self.name),
            Some(Name::None) => "this instruction".to_string(),
            Some(name) => format!("the instruction `%{name}`"),
        };
        panic!(
            "{what} was erased earlier. A list that was made before then still holds it: \
             skip it with `f.contains(inst)`"
        )
    }

    #[cold]
    #[track_caller]
    fn missing_block(&self, block: Block) -> ! {
        let Some(BlockData { name, .. }) = self.blocks.get(block.index()) else {
            panic!("{block:?} is not a block of {}", self.name)
        };
        panic!(
            "the block `%{name}` was erased earlier. A list that was made before then still \
             holds it: skip it with `f.contains_block(block)`"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn hot_types_stay_small() {
        let sizes = [size_of::<Type>(), size_of::<crate::Value>(), size_of::<Op>()];
        assert_eq!(sizes, [16, 24, 80]);
        assert!(size_of::<InstData>() <= 184);
    }
}
