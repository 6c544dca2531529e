use super::{Function, InstData, LoopHints, NOWHERE, expected};
use crate::block_map::BlockMap;
use crate::{Block, Builder, Call, Const, Flags, Id, Inst, Name, Op, Span, Type, Value};

/// # Changing instructions
impl Function {
    /// A builder that puts new instructions just before `inst`.
    #[track_caller]
    pub fn before(&mut self, inst: Inst) -> Builder<'_> {
        Builder::new(self.block_of(inst), Some(inst), self)
    }

    /// A builder that puts new instructions just after `inst`; for a phi, after all the phis.
    #[track_caller]
    pub fn after(&mut self, inst: Inst) -> Builder<'_> {
        let next = std::iter::successors(self.next(inst), |&inst| self.next(inst))
            .find(|&inst| !self[inst].is_phi());
        Builder::new(self.block_of(inst), next, self)
    }

    /// A builder that puts new instructions at the very start of `block`: the place for a phi.
    #[track_caller]
    pub fn at_start(&mut self, block: Block) -> Builder<'_> {
        Builder::new(block, self.first_in(block), self)
    }

    /// A builder that puts new instructions at the end of `block`, before any terminator.
    #[track_caller]
    pub fn at_end(&mut self, block: Block) -> Builder<'_> {
        Builder::new(block, self.find_terminator(block), self)
    }

    /// Makes every user of `inst` read `value` instead, and erases `inst`.
    #[track_caller]
    pub fn replace(&mut self, inst: Inst, value: impl Into<Value>) {
        let mut value = value.into();
        if value == inst.into() {
            // Unreachable code may hold `%x = add %x, 0`, which has no value at all.
            let circular = self[inst].operands().any(|operand| operand == value)
                || !self.reverse_postorder().contains(&self.block_of(inst));
            assert!(circular, "`{}` cannot be replaced by itself", self.show(inst));
            value = Const::Poison(self.type_of(inst)).into();
        }
        self.replace_all_uses(inst, value);
        if value.as_inst().is_some() && self.name_of(value) == Name::None {
            self.set_name(value, self.name_of(inst));
        }
        self.erase(inst);
    }

    /// Takes `inst` out of the function for good.
    ///
    /// To change where a block goes, use [`set_terminator`](Self::set_terminator): erasing a
    /// terminator leaves the phi entries for its edges, in case the next one needs them.
    ///
    /// # Panics
    /// If another instruction still uses it.
    #[track_caller]
    pub fn erase(&mut self, inst: Inst) {
        if let Some(used) = self.inst(inst).uses.iter().find(|used| used.user != inst) {
            panic!(
                "`{}` cannot be erased, because `{}` still uses it",
                self.show(inst),
                self.show(used.user)
            );
        }
        self.unlink_operands(inst);
        self.detach(inst);
        self.insts[inst.index()].op = Op::Unreachable; // frees what the operation owned
    }

    /// Makes `inst` do something else. Its name, place and users stay. Its flags go, since they
    /// were promises about the old operation.
    ///
    /// If a terminator no longer leads to some block, the phis there lose their entry for it. If
    /// it leads to a new one, give the phis there an entry with [`set_incoming`](Self::set_incoming).
    #[track_caller]
    pub fn set_op(&mut self, inst: Inst, op: Op) {
        let (block, ty) = (self.block_of(inst), self.check_op(&op));
        self.unlink_operands(inst);
        let data = self.inst_mut(inst);
        (data.ty, data.flags, data.claims) = (ty, Flags::empty(), None);
        data.expected = data.expected.and_then(|was| expected::carried_over(&data.op, &op, was));
        let old = std::mem::replace(&mut data.op, op);
        self.link_operands(inst);
        self.add_edges(block, inst);
        self.inherit_hints(inst, &old);
        for target in old.targets() {
            if self.remove_edge(block, target) {
                self.forget_predecessor(target, block);
            }
        }
    }

    /// Changes the attributes of `inst`, if it is a call. Its flags stay.
    pub(crate) fn change_call(&mut self, inst: Inst, change: impl FnOnce(&mut Call)) {
        let Op::Call(call) = &self[inst] else { return };
        let (mut call, flags) = (call.clone(), self.flags(inst));
        change(&mut call);
        self.set_op(inst, Op::Call(call));
        self.set_flags(inst, flags);
    }

    /// Sets the flags of `inst`, such as `nsw`.
    #[track_caller]
    pub fn set_flags(&mut self, inst: Inst, flags: Flags) {
        if self.flags(inst) != flags {
            self.inst_mut(inst).flags = flags;
        }
    }

    /// Names an instruction or parameter.
    #[track_caller]
    pub fn set_name(&mut self, value: impl Into<Value>, name: impl Into<Name>) {
        match value.into() {
            Value::Inst(inst) => self.inst_mut(inst).name = name.into(),
            Value::Param(param) => self.params[param.index()].name = name.into(),
            Value::Const(_) => {}
        }
    }

    /// Moves `inst` to just before `next`, which may be in another block.
    #[track_caller]
    pub fn move_before(&mut self, inst: Inst, next: Inst) {
        self.move_to(inst, self.block_of(next), Some(next));
    }

    /// Moves `inst` to the end of `block`, before any terminator.
    ///
    /// A terminator takes its edges along: phis that named its old block now name `block`.
    #[track_caller]
    pub fn move_to_end(&mut self, inst: Inst, block: Block) {
        self.move_to(inst, block, self.find_terminator(block));
    }

    #[track_caller]
    fn move_to(&mut self, inst: Inst, block: Block, next: Option<Inst>) {
        let old_block = self.block_of(inst);
        if next == Some(inst) {
            return;
        }
        let with_hints = |to| (to, self.blocks[Id::index(to)].predecessors[old_block].hints);
        let edges: BlockMap<LoopHints> = self[inst].targets().map(with_hints).collect();
        self.prepare_to_move(inst, block);
        self.detach(inst);
        self.attach(inst, block, next);
        for &(target, hints) in edges.entries() {
            self.blocks[target.index()].predecessors[block].hints = hints;
            if old_block != block {
                self.rename_predecessor(target, old_block, block);
            }
        }
    }

    /// Adds an instruction to `block`, before `next` or at the very end.
    #[track_caller]
    pub(crate) fn insert(&mut self, block: Block, next: Option<Inst>, op: Op) -> Inst {
        let ty = self.check_op(&op);
        let inst = self.reserve(block, ty);
        self.fill(inst, block, next, op);
        self.insts[inst.index()].span = next.map_or(NOWHERE, |next| self.inst(next).span);
        inst
    }

    /// Makes room for about so many more instructions.
    pub fn make_room(&mut self, insts: usize) {
        self.insts.reserve(insts);
        self.inst_links.make_room(self.insts.capacity());
    }

    /// An id that can be an operand before its instruction is known, as the parser needs. Until
    /// it is filled it claims to be in `block`, but is in no list.
    pub(crate) fn reserve(&mut self, block: Block, ty: Type) -> Inst {
        self.insts.push(InstData {
            op: Op::Unreachable,
            ty,
            flags: Flags::empty(),
            claims: None,
            expected: None,
            name: Name::None,
            span: NOWHERE,
            block: Some(block),
            uses: Default::default(),
            use_positions: Default::default(),
        });
        Inst::new(self.insts.len() as u32 - 1)
    }

    /// Gives a reserved id its operation and its place.
    pub(crate) fn fill(&mut self, inst: Inst, block: Block, next: Option<Inst>, op: Op) {
        self.insts[inst.index()].op = op;
        self.link_operands(inst);
        self.attach(inst, block, next);
    }

    /// Says where the text had `inst`, or the instruction that it stands for.
    pub fn set_span(&mut self, inst: Inst, span: Span) {
        self.insts[inst.index()].span = span;
    }

    /// The type that `op` would have in this function.
    pub(crate) fn result_type_of(&self, op: &Op) -> Type {
        op.result_type(|value| self.type_of(value))
    }

    /// The type of each of `values`.
    pub(crate) fn types_of(&self, values: &[Value]) -> Vec<Type> {
        values.iter().map(|&value| self.type_of(value)).collect()
    }

    /// Panics if `op` names anything that was erased; gives its type.
    #[track_caller]
    fn check_op(&self, op: &Op) -> Type {
        for inst in op.operands().filter_map(Value::as_inst) {
            self.inst(inst);
        }
        for target in op.targets() {
            self.block(target);
        }
        self.result_type_of(op)
    }

    fn attach(&mut self, inst: Inst, block: Block, next: Option<Inst>) {
        self.version += 1;
        self.inst_count += 1;
        self.inst_order.take();
        self.insts[inst.index()].block = Some(block);
        self.blocks[block.index()].insts.insert(&mut self.inst_links, inst, next);
        self.add_edges(block, inst);
    }

    fn detach(&mut self, inst: Inst) {
        let block = self.block_of(inst);
        if self[inst].is_terminator() {
            for target in self[inst].targets().collect::<Vec<_>>() {
                self.remove_edge(block, target);
            }
        }
        self.blocks[block.index()].insts.remove(&mut self.inst_links, inst);
        self.inst_mut(inst).block = None;
        self.inst_count -= 1;
        self.inst_order.take();
    }
}
