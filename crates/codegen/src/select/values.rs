//! What a tile can ask about a value.

use whittle_ir::{BinOp, Block, CastOp, Const, Inst, Name, Op, Type, Value};

use super::{Machine, Selector};
use crate::frame::{STACK_ALIGN, fixed_size};
use crate::legalize::walk;
use crate::mir::{Address, Base, Class, MPhi, Operand, VReg};

/// The largest offset that is folded into the address of a slot or a symbol. With the slot's own,
/// or the distance to the symbol, it must still fit in 32 bits.
pub(crate) const NEAR: u64 = 1 << 24;

/// The most instructions from a load to the root of the tile that covers it.
const TILE_DEPTH: usize = 4;

/// How a value can be had.
#[derive(Clone, Copy)]
pub(super) enum Location {
    Reg(VReg),
    /// It is this address in the frame, which each use works out for itself, most of them for free.
    Frame(Address),
}

impl<'a, M: Machine> Selector<'a, M> {
    /// The register that holds `value`, which must not be changed. A constant is made afresh.
    pub fn reg(&mut self, value: Value) -> VReg {
        match (value, self.location(value)) {
            (Value::Const(constant), _) => M::constant(self, constant),
            (_, Some(Location::Frame(address))) => M::frame_address(self, address),
            (_, Some(Location::Reg(vreg))) => vreg,
            (_, None) => {
                let vreg = self.out.new_vreg(Class::of(self.f.type_of(value)));
                self.out.set_name(vreg, self.f.name_of(value));
                self.locate(value, Location::Reg(vreg));
                vreg
            }
        }
    }

    /// `value` in a register that is read.
    pub fn read(&mut self, value: Value) -> Operand {
        Operand::read(self.reg(value), M::size(self.f.type_of(value)))
    }

    /// The memory that `pointer` points at, by way of a register unless it is in the frame.
    pub fn pointed_at(&mut self, pointer: Value) -> Address {
        self.frame_address(pointer).unwrap_or_else(|| Address::at(self.reg(pointer), 0))
    }

    /// What computes `value`, if the present tile may do that itself and would gain by it.
    ///
    /// So comparisons and the arithmetic of addresses sink to the blocks that use them, but no
    /// work is repeated or moved into a loop, and no load moves past anything that has an effect.
    pub fn op(&self, value: Value) -> Option<&'a Op> {
        let (f, survey) = (self.f, &self.survey);
        let inst = value.as_inst()?;
        let (op, home, here) = (&f[inst], f.block_of(inst), f.block_of(self.inst));
        let is_in_same_loop = survey.loop_of[home] == survey.loop_of[here];
        let may_cover = match *op {
            _ if inst == self.inst => true,
            _ if self.frame_address(value).is_some() => false,
            Op::Phi(_) | Op::Call(_) | Op::Alloca { .. } => false,
            Op::Load { access, .. } => {
                access.is_plain()
                    && home == here
                    && survey.effects_before[inst] == survey.effects_before[self.inst]
                    && self.is_only_for_this_tile(inst)
            }
            Op::ICmp(..) | Op::FCmp(..) => is_in_same_loop,
            _ if is_in_same_loop && f.use_count(inst) == 1 => true,
            // An offset is free, unless it keeps the pointer alive beside the one that replaces it.
            Op::Gep(ref gep) if gep.indices[0].as_int().is_some() => {
                let goes_round = f.use_list(value).iter().take(8).any(|it| f[it.user].is_phi());
                (is_in_same_loop || survey.enters_loop(home, here))
                    && !(goes_round && self.is_wanted(value) && self.dies(gep.base))
            }
            _ => {
                survey.is_only_in_addresses(inst)
                    && (home == here || is_in_same_loop && f.use_count(inst) <= 3)
            }
        };
        may_cover.then_some(op)
    }

    /// A guess at whether the present tile is the last to need `value`, so that an instruction can
    /// overwrite it without a copy.
    pub fn dies(&self, value: Value) -> bool {
        let f = self.f;
        let dies = |value: Value| {
            let home = value.as_inst().map_or(f.entry(), |inst| f.block_of(inst));
            !self.is_wanted(value) && !self.survey.enters_loop(home, f.block_of(self.inst))
        };
        match f.op_of(value) {
            // These share a register with their operand.
            Some(&Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, whole, _))
            | Some(&Op::Freeze(whole)) => dies(value) && dies(whole),
            _ => dies(value),
        }
    }

    /// A value with the same bits under `mask` as `count`, which is all that a shift reads of it.
    pub fn low_bits_of(&self, mut count: Value, mask: i64) -> Value {
        if let Some(&Op::Cast(CastOp::ZExt, narrow, _)) = self.op(count) {
            count = narrow;
        }
        match self.op(count) {
            Some(&Op::Binary(BinOp::And, whole, kept))
                if number(kept).is_some_and(|kept| kept & mask == mask) =>
            {
                whole
            }
            _ => count,
        }
    }

    /// What `value` is the negation of, if the present tile may cover that.
    pub fn negation(&self, value: Value) -> Option<Value> {
        let &Op::Binary(BinOp::Sub, zero, negated) = self.op(value)? else { return None };
        (number(zero) == Some(0)).then_some(negated)
    }

    /// An `i1` with the same value as `bit`, or with the opposite one, and whether it is that.
    pub fn plain_bit(&self, bit: Value) -> (Value, bool) {
        match self.op(bit) {
            Some(&Op::Freeze(bit)) => (bit, false),
            Some(&Op::Binary(BinOp::Xor, bit, by)) if by == true.into() => (bit, true),
            _ => (bit, false),
        }
    }

    /// Whether the present tile is in a loop.
    pub fn is_in_loop(&self) -> bool {
        self.survey.loop_of[self.f.block_of(self.inst)].is_some()
    }

    /// Where in the frame `pointer` points, if that is fixed.
    pub fn frame_address(&self, pointer: Value) -> Option<Address> {
        match self.location(pointer)? {
            Location::Frame(address) => Some(address),
            Location::Reg(_) => None,
        }
    }

    /// Where `constant` is in the function's pool. It must hold no address.
    pub fn literal(&mut self, constant: Const) -> Address {
        Base::Pool(self.out.pool.insert_full(constant).0 as u32).into()
    }

    /// Says that `value` is in `vreg`.
    pub fn define(&mut self, value: impl Into<Value>, vreg: VReg) {
        let value = value.into();
        match self.location(value) {
            Some(Location::Reg(handed_out)) => {
                assert!(handed_out != vreg, "a tile cannot use the value that it is to compute");
                self.aliases[handed_out] = Some(vreg);
                self.wanted[vreg] |= self.wanted[handed_out];
            }
            _ => self.locate(value, Location::Reg(vreg)),
        }
        let name = self.f.name_of(value);
        if self.out.name_of(vreg) == Name::None {
            self.out.set_name(vreg, name);
        }
        let mut tile = self.out[self.current].insts.iter_mut();
        if let Some(last) = tile.rfind(|inst| inst.writes().any(|written| written == vreg)) {
            last.about = name;
        }
    }

    /// Says that the pieces of the result of `call` are in these registers.
    pub fn define_results(&mut self, call: Inst, pieces: &[VReg]) {
        if let [only] = *pieces {
            return self.define(call, only);
        }
        for user in self.f.users(call) {
            if let Op::ExtractValue { path, .. } = &self.f[user] {
                self.define(user, pieces[path[0] as usize]);
            }
        }
    }

    /// Says that `pointer` is an address in the frame.
    pub fn place(&mut self, pointer: impl Into<Value>, address: Address) {
        self.locate(pointer.into(), Location::Frame(address));
    }

    pub(super) fn locate_phis_and_slots(&mut self, order: &[Block]) {
        let f = self.f;
        for &block in order {
            for inst in walk(f, block) {
                match f[inst] {
                    Op::Phi(_) => {
                        let (result, block) = (self.reg(inst.into()), self.block(block));
                        self.out[block].phis.push(MPhi { result, incoming: Vec::new() });
                    }
                    Op::Alloca { align: align @ ..=STACK_ALIGN, .. } => {
                        if let Some(size) = fixed_size(f, inst) {
                            let slot = self.out.new_slot(size.max(1), align);
                            self.place(inst, Base::Slot(slot).into());
                        }
                    }
                    Op::Gep(ref gep) => {
                        if let Some(base) = self.frame_address(gep.base)
                            && let Some(bytes) = number(gep.indices[0])
                            && bytes.saturating_add(base.offset.into()).unsigned_abs() <= NEAR
                        {
                            self.place(inst, base.plus(bytes as i32));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    /// Whether anything selected so far reads the register of `value`.
    pub fn is_wanted(&self, value: Value) -> bool {
        matches!(self.location(value), Some(Location::Reg(vreg)) if self.wanted[vreg])
    }

    /// Whether a later tile has computed `inst` beside its own value.
    pub(super) fn is_defined(&self, inst: Inst) -> bool {
        matches!(self.insts[inst], Some(Location::Reg(vreg)) if self.aliases[vreg].is_some())
    }

    fn is_only_for_this_tile(&self, inst: Inst) -> bool {
        let only_user = |&inst: &Inst| (self.f.use_count(inst) == 1).then(|| self.f.users(inst)[0]);
        std::iter::successors(Some(inst), only_user).take(TILE_DEPTH + 1).any(|it| it == self.inst)
    }

    fn location(&self, value: Value) -> Option<Location> {
        match value {
            Value::Inst(inst) => self.insts[inst],
            Value::Param(param) => self.params[param],
            Value::Const(_) => None,
        }
    }

    fn locate(&mut self, value: Value, location: Location) {
        match value {
            Value::Inst(inst) => self.insts[inst] = Some(location),
            Value::Param(param) => self.params[param] = Some(location),
            Value::Const(_) => unreachable!("a constant has no place of its own"),
        }
    }
}

/// `value` as a signed number, if it is a constant integer or `null`. An `i1` is 0 or 1.
pub(crate) fn number(value: Value) -> Option<i64> {
    match value.as_const()? {
        Const::Null => Some(0),
        Const::Int(int) if int.width() == 1 => Some(int.unsigned() as i64),
        Const::Int(int) => Some(int.signed() as i64),
        _ => None,
    }
}

/// Whether `value` is a constant whose bits are all zero.
pub(crate) fn is_zero(value: Value) -> bool {
    value.as_const().is_some_and(Const::is_zero)
}

/// What to store for `value`: a constant float is cheaper as the integer with its bits.
pub(crate) fn as_stored(value: Value) -> Value {
    let Value::Const(Const::Float(float)) = value else { return value };
    Const::int(Type::Int(float.ty().bits() as u32), float.to_bits().into()).into()
}

/// Whether `op` is the kind of arithmetic that an addressing mode can do.
pub(super) fn is_address_arithmetic(op: &Op) -> bool {
    match *op {
        Op::Binary(BinOp::Add | BinOp::Shl, _, right) => right.as_int().is_some(),
        _ => matches!(op, Op::Gep(_)),
    }
}
