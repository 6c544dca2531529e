//! Loops that walk along arrays, which may overlap: what a vectorizer looks for.

use whittle_ir::{
    Access, BinOp, Const, Gep, Global, IntPredicate, Intrinsic, Op, Symbol, Type, Value,
};

use super::{Range, Scope, Writer, inst};

/// The most trips of such a loop.
const TRIPS: u32 = 40;

/// An access starts within this many bytes of the start of its array.
const LEEWAY: u32 = 64;

const ELEMENTS: [Type; 6] = [Type::I8, Type::I16, Type::I16, Type::I32, Type::I32, Type::I64];

impl Writer<'_> {
    /// A loop of one block that reads a few elements, and then writes some or keeps a total.
    pub(super) fn array_loop(&mut self) {
        let element = self.dice().pick(&ELEMENTS);
        let [loads, stores] = [(1, 3), (0, 2)].map(|(least, most)| {
            (0..self.dice().between(least, most)).map(|_| self.row(element)).collect::<Vec<_>>()
        });
        let is_known = self.chance(40);
        let last = self.few(
            Type::I64,
            if is_known { TRIPS } else { TRIPS.next_power_of_two() / 2 },
            is_known,
        );
        let first_total = self.leaf(element);
        let [header, exit] = ["walk", "walked"].map(|name| self.f.add_block(name));
        let before = self.jump_into(header);
        self.trips *= TRIPS;

        let [index, total] = [Const::zero(Type::I64).into(), first_total]
            .map(|first| self.open_phi(before.block, first));
        self.facts[inst(index)].range = Some(Range::new(0, TRIPS.into()));
        // The body computes with the elements, and seldom with anything else.
        self.scope.values.retain(|&value| value != total);
        self.scope.values.extend(self.chance(10).then_some(total));
        self.scope.variables.truncate(1);
        for (start, ty) in loads {
            let value = self.load_element(start, ty, index);
            self.scope.variables.extend([value; 2]);
        }
        for &(start, ty) in &stores {
            let (value, address) = (self.expression(ty, 1), self.element_at(start, ty, index));
            self.emit(Op::Store { value, address, access: Access::aligned(1) });
        }
        let term = self.operand(element, 1);
        let new_total = match self.dice().between(0, 2) {
            0 => {
                use Intrinsic::*;
                self.intrinsic(self.dice().pick(&[SMin, SMax, UMin, UMax]), element, &[total, term])
            }
            _ => {
                use BinOp::*;
                self.binary(self.dice().pick(&[Add, Add, Sub, Mul, And, Or, Xor]), total, term)
            }
        };
        let next = self.binary(BinOp::Add, index, Const::int(Type::I64, 1));
        let condition = self.emit(Op::ICmp(IntPredicate::Ult, index, last));
        let end = self.terminate(Op::Branch { condition, if_true: header, if_false: exit });
        self.f.set_incoming(inst(index), header, next);
        self.f.set_incoming(inst(total), header, new_total);

        self.trips /= TRIPS;
        self.enter(exit, vec![Scope { block: end.block, ..before }]);
        self.keep(new_total);
        if self.chance(20) {
            self.keep(term);
        }
        for (start, ty) in stores {
            let value = self.load_element(start, ty, last);
            self.keep(value);
        }
    }

    /// Where an access starts, and its type, which is mostly the `usual` one.
    fn row(&mut self, usual: Type) -> (Value, Type) {
        let name = Symbol::new(self.dice().pick(&["left", "middle", "right"]));
        if !self.program.module.globals.contains_key(&name) {
            let bytes = (0..LEEWAY + 8 * TRIPS).map(|_| self.dice().between(0, 255) as u8);
            let array = Global::new(Const::bytes(bytes.collect()));
            self.program.module.globals.insert(name, array);
        }
        let ty = if self.chance(80) { usual } else { self.dice().pick(&ELEMENTS) };
        let first = self.few(Type::I64, LEEWAY / ty.size() as u32, self.chance(40));
        (self.element_at(Const::from(name).into(), ty, first), ty)
    }

    pub(super) fn element_at(&mut self, base: Value, source: Type, index: Value) -> Value {
        self.emit(Op::Gep(Gep { source, base, indices: vec![index] }))
    }

    fn load_element(&mut self, base: Value, ty: Type, index: Value) -> Value {
        let address = self.element_at(base, ty, index);
        self.emit(Op::Load { ty, address, access: Access::aligned(1) })
    }
}
