//! The rules of machine IR, checked.

use whittle_ir::{Id, Table};

use super::{Class, Kind, Lists, MBlock, MFunction, MInst, Reg, RegSet, Role, VReg};

/// How far a function has come, which decides the rules that it must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As selected: there are phis, and each virtual register is defined once.
    Ssa,
    /// There are virtual registers, but no phis.
    Virtual,
    /// There are only physical registers.
    Physical,
}

type Verdict = Result<(), String>;
type Predecessors = Lists<MBlock, MBlock>;

impl MFunction {
    /// Says in a sentence which rule this breaks, if any.
    pub fn verify(&self, form: Form) -> Verdict {
        self.verify_order()?;
        let predecessors = self.predecessors();
        for &block in &self.order {
            self.verify_shape(block)
                .and_then(|()| self.verify_phis(block, &predecessors[block], form))
                .and_then(|()| self.verify_insts(block, form))
                .map_err(|rule| format!("in {}, {rule}", label(block)))?;
        }
        if form == Form::Ssa {
            self.verify_single_defs()?;
        }
        self.verify_reads(&predecessors)
    }

    fn verify_order(&self) -> Verdict {
        let Some(&entry) = self.order.first() else { return Err("`f.order` is empty".into()) };
        let mut is_placed: Table<MBlock, bool> = Table::new();
        for &block in &self.order {
            if std::mem::replace(&mut is_placed[block], true) {
                return Err(format!("{} is in `f.order` twice", label(block)));
            }
        }
        for inst in self.insts() {
            if let Some(target) = inst.targets().find(|&it| it == entry || !is_placed[it]) {
                let why = if target == entry { "is the entry" } else { "is not in `f.order`" };
                return Err(format!(
                    "`{}` goes to {}, which {why}",
                    self.show(inst),
                    label(target)
                ));
            }
        }
        Ok(())
    }

    /// Control leaves a block at its end, and nowhere else.
    fn verify_shape(&self, block: MBlock) -> Verdict {
        let (insts, branches) = (&self[block].insts, self[block].branches());
        let leaves = |inst: &MInst| matches!(inst.kind, Kind::Branch | Kind::Leave);
        for pair in insts.windows(2) {
            if leaves(&pair[0]) && (pair[0].kind, pair[1].kind) != (Kind::Branch, Kind::Branch) {
                let [first, second] = [&pair[0], &pair[1]].map(|inst| self.show(inst));
                return Err(format!("`{second}` comes after `{first}`, which must end the block"));
            }
        }
        for (index, branch) in branches.iter().enumerate() {
            let (reads, writes) = accesses(branch);
            if !writes.is_empty() || (index > 0 && !reads.is_empty()) {
                let rule = "no branch may write a register, and only a block's first may read one";
                return Err(format!("`{}` breaks the rule that {rule}", self.show(branch)));
            }
        }
        let is_trap = |inst: &MInst| inst.kind == Kind::Plain && inst.operands.is_empty();
        match insts.last() {
            Some(last) if (leaves(last) || is_trap(last)) && !self.is_conditional(last) => Ok(()),
            _ => Err("control runs off the end: the block needs a jump".into()),
        }
    }

    fn is_conditional(&self, inst: &MInst) -> bool {
        inst.kind == Kind::Branch && (self.isa.opposite_branch)(inst).is_some()
    }

    fn verify_phis(&self, block: MBlock, predecessors: &[MBlock], form: Form) -> Verdict {
        let mut expected = predecessors.to_vec();
        expected.sort();
        for phi in &self[block].phis {
            let result = self.show_reg(phi.result.into());
            let mut named: Vec<MBlock> = phi.incoming.iter().map(|&(from, _)| from).collect();
            named.sort();
            if form != Form::Ssa {
                return Err(format!("the phi for `{result}` is still there"));
            } else if named != expected {
                return Err(format!("the phi for `{result}` needs one entry for each predecessor"));
            }
        }
        Ok(())
    }

    fn verify_insts(&self, block: MBlock, form: Form) -> Verdict {
        let allocatable = self.isa.value_registers().collect::<RegSet>() - self.reserved;
        // The entry finds arguments in registers. No other block finds anything.
        let mut is_written = if block == self.order[0] { allocatable } else { RegSet::default() };
        for inst in &self[block].insts {
            let broken = |rule: &str| Err(format!("`{}` {rule}", self.show(inst)));
            let (reads, writes) = accesses(inst);
            if inst.kind == Kind::Constant && (!reads.is_empty() || writes.len() != 1) {
                return broken("is a constant, so it must write one register and read none");
            }
            if inst.as_copy().is_some_and(|(to, from)| self.is_int(to) != self.is_int(from)) {
                return broken("copies between an integer and a floating-point register");
            }
            let is_virtual = |reg: &Reg| matches!(reg, Reg::Virtual(_));
            if form == Form::Physical && reads.iter().chain(&writes).any(is_virtual) {
                return broken("still has a virtual register");
            }
            for reg in reads.into_iter().filter(|_| form != Form::Physical) {
                if matches!(reg, Reg::Physical(it) if allocatable.contains(it) && !is_written.contains(it))
                {
                    let name = self.show_reg(reg);
                    return broken(&format!("reads `{name}`, which this block has not written"));
                }
            }
            for reg in writes {
                if let Reg::Physical(preg) = reg {
                    is_written.insert(preg);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn is_int(&self, reg: Reg) -> bool {
        match reg {
            Reg::Virtual(vreg) => self.class(vreg) == Class::Int,
            Reg::Physical(preg) => !(self.isa.allocatable)(Class::Float).contains(&preg),
        }
    }

    fn verify_single_defs(&self) -> Verdict {
        let mut is_defined: Table<VReg, bool> = Table::new();
        let phis = self.order.iter().flat_map(|&block| &self[block].phis);
        phis.for_each(|phi| is_defined[phi.result] = true);
        for inst in self.insts() {
            for vreg in inst.writes().filter(|&vreg| inst.reads().all(|read| read != vreg)) {
                if std::mem::replace(&mut is_defined[vreg], true) {
                    let (inst, name) = (self.show(inst), self.show_reg(vreg.into()));
                    return Err(format!("`{inst}` defines `{name}` again, which SSA forbids"));
                }
            }
        }
        Ok(())
    }

    /// Walks back from each read of a virtual register. It must meet a write before the entry.
    fn verify_reads(&self, predecessors: &Predecessors) -> Verdict {
        let mut writers: Table<VReg, Vec<MBlock>> = Table::new();
        let mut readers: Table<VReg, Vec<(MBlock, &MInst)>> = Table::new();
        for &block in &self.order {
            self[block].phis.iter().for_each(|phi| writers[phi.result].push(block));
            for inst in &self[block].insts {
                for vreg in inst.reads().filter(|&vreg| writers[vreg].last() != Some(&block)) {
                    readers[vreg].push((block, inst));
                }
                inst.writes().for_each(|vreg| writers[vreg].push(block));
            }
        }
        let mut settled: Table<MBlock, Option<VReg>> = Table::new();
        for vreg in self.vregs() {
            writers[vreg].iter().for_each(|&block| settled[block] = Some(vreg));
            for &(block, inst) in &readers[vreg] {
                // Each block, with the first step of the way back that led to it.
                let mut pending = vec![(block, None)];
                while let Some((at, way)) = pending.pop() {
                    if at == self.order[0] {
                        let (inst, name) = (self.show(inst), self.show_reg(vreg.into()));
                        let way = way.map(|from| format!(" if control comes from {}", label(from)));
                        return Err(format!(
                            "in {}, `{inst}` reads `{name}`, which may not have been written{}",
                            label(block),
                            way.unwrap_or_default()
                        ));
                    }
                    for &from in &predecessors[at] {
                        if settled[from].replace(vreg) != Some(vreg) {
                            pending.push((from, way.or(Some(from))));
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

/// The registers that `inst` reads, and those that it writes.
pub(crate) fn accesses(inst: &MInst) -> (Vec<Reg>, Vec<Reg>) {
    let [mut reads, mut writes]: [Vec<Reg>; 2] =
        [inst.implicit_uses, inst.clobbers].map(|set| set.iter().map(Reg::from).collect());
    inst.for_each_reg(|reg, role| {
        reads.extend((role != Role::Def).then_some(reg));
        writes.extend((role != Role::Use).then_some(reg));
    });
    (reads, writes)
}

fn label(block: MBlock) -> String {
    format!("`bb{}`", block.index())
}
