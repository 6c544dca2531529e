//! Stack slots, global variables and pointers, and what reads and writes them.

use whittle_ir::{
    Access, AtomicOrdering, Builtin, Const, Gep, Global, IntPredicate, Intrinsic, Linkage, Op,
    Symbol, Type, UpdateOp, Value,
};

use super::Writer;

/// Initialized memory that holds a `ty`, and is aligned for one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub address: Value,
    ty: Type,
    /// The `alloca` or global variable that it is in, if that is known.
    object: Option<Value>,
    writable: bool,
    /// Whether it is only ever accessed as a `ty`, and so may hold an `i5` or a NaN.
    typed: bool,
    /// Whether it is an `alloca` that awaits its `llvm.lifetime.end`.
    pub has_lifetime: bool,
}

impl Place {
    /// What a pointer of unknown origin points at.
    pub fn behind(address: Value, ty: Type) -> Place {
        Place { address, ty, object: None, writable: true, typed: false, has_lifetime: false }
    }

    fn takes_any_bytes(&self) -> bool {
        self.writable && !self.typed
    }

    fn at(self, address: Value, ty: Type) -> Place {
        Place { address, ty, has_lifetime: false, ..self }
    }
}

impl Writer<'_> {
    pub(super) fn memory_statement(&mut self) {
        let write = self.dice().weighted::<fn(&mut Self)>(&[
            (10, Self::store),
            (5, |this| {
                let value = this.load(this.usual);
                this.keep(value);
            }),
            (3, Self::local_variable),
            (2, Self::copy_or_fill),
            (2, Self::second_pointer),
        ]);
        write(self);
    }

    pub(super) fn load(&mut self, ty: Type) -> Value {
        let place = self.scalar_place(false);
        let value = self.load_from(place);
        self.convert(value, ty)
    }

    fn load_from(&mut self, Place { address, ty, .. }: Place) -> Value {
        self.emit(Op::Load { ty, address, access: self.access(ty) })
    }

    fn store(&mut self) {
        let place = self.scalar_place(true);
        let value = self.right_operand(place.ty, 1);
        self.store_to(place, value);
        // The caller cannot see a stack slot, so the store matters only if it is read.
        if place.object.is_some_and(|object| object.as_inst().is_some()) && self.chance(60) {
            self.statements(0);
            self.keep_contents(place);
        }
    }

    fn store_to(&mut self, place: Place, value: Value) {
        let value = if place.typed { value } else { self.without_nan(value) };
        self.emit(Op::Store { value, address: place.address, access: self.access(place.ty) });
    }

    fn access(&self, ty: Type) -> Access {
        Access { volatile: self.chance(5), ..Access::aligned(ty.lane().align()) }
    }

    pub(super) fn atomic_update(&mut self) {
        use {AtomicOrdering::*, UpdateOp::*};
        let mut place = self.scalar_place(true);
        if !matches!(place.ty, Type::Int(8 | 16 | 32 | 64)) {
            place = self.thread_local();
        }
        let Place { address, ty, .. } = place;
        let (value, volatile) = (self.right_operand(ty, 1), self.chance(5));
        let ordering = self.dice().pick(&[Monotonic, Acquire, Release, SeqCst]);
        let result = if self.chance(70) {
            let ops = [Exchange, Add, Sub, And, Nand, Or, Xor, SMax, SMin, UMax, UMin];
            let update = Builtin::Update { op: self.dice().pick(&ops), ordering, volatile };
            self.builtin(update, ty, &[address, value])
        } else {
            let expected = if self.chance(60) { self.load_from(place) } else { self.leaf(ty) };
            let exchange =
                Builtin::CompareExchange { success: ordering, failure: Monotonic, volatile };
            let pair = self.builtin(exchange, ty, &[address, expected, value]);
            self.field(pair, self.dice().between(0, 1))
        };
        if self.chance(80) {
            self.keep(result);
        }
    }

    fn thread_local(&mut self) -> Place {
        let (name, mut global) = (Symbol::new("own"), Global::new(Const::zero(Type::I32)));
        global.linking.thread_local = true;
        self.program.module.globals.insert(name, global);
        let address = self.builtin(Builtin::ThreadLocal, Type::Void, &[name.into()]);
        let place = Place::behind(address, Type::I32);
        self.scope.places.push(place);
        place
    }

    /// A variable as a front end keeps it: set, perhaps changed, and read.
    fn local_variable(&mut self) {
        let place = self.new_slot(self.some_type(), true);
        self.statements(self.dice().between(0, 6));
        self.keep_contents(place);
    }

    fn copy_or_fill(&mut self) {
        let to = self.place(Place::takes_any_bytes);
        let from = self.place(|place| !place.typed);
        if to == from { self.fill(to) } else { self.copy(to, from) }
    }

    fn copy(&mut self, to: Place, from: Place) {
        let are_apart = to.object.zip(from.object).is_some_and(|(a, b)| a != b);
        let which = if are_apart { Intrinsic::Memcpy } else { Intrinsic::Memmove };
        let length = Const::int(Type::I64, to.ty.size().min(from.ty.size()).into());
        self.intrinsic(which, Type::Void, &[to.address, from.address, length.into(), false.into()]);
    }

    fn fill(&mut self, place: Place) {
        let byte = if self.chance(50) {
            Const::zero(Type::I8).into()
        } else {
            self.right_operand(Type::I8, 0)
        };
        let length = Const::int(Type::I64, place.ty.size().into()).into();
        self.intrinsic(Intrinsic::Memset, Type::Void, &[place.address, byte, length, false.into()]);
    }

    /// A pointer whose target takes some work to find: a choice of two, or one kept in memory.
    fn second_pointer(&mut self) {
        let first = self.place(Place::takes_any_bytes);
        let address = if self.chance(60) {
            let (if_true, if_false) = (first.address, self.place_for(first.ty).address);
            let condition = self.condition();
            self.emit(Op::Select { condition, if_true, if_false })
        } else {
            let slot = Place::behind(self.alloca(Type::Ptr), Type::Ptr);
            self.store_to(slot, first.address);
            self.load_from(slot)
        };
        if self.chance(20) {
            let same = self.emit(Op::ICmp(IntPredicate::Eq, address, first.address));
            self.keep(same);
        }
        let place = self.part_of(Place::behind(address, first.ty));
        let value = self.right_operand(place.ty, 0);
        self.store_to(place, value);
        self.keep_part_of(first);
    }

    pub(super) fn keep_part_of(&mut self, place: Place) {
        let part = self.part_of(place);
        self.keep_contents(part);
    }

    fn keep_contents(&mut self, place: Place) {
        let value = self.load_from(place);
        self.keep(value);
    }

    /// Memory that another function may treat as a `ty`, and write.
    pub(super) fn place_for(&mut self, ty: Type) -> Place {
        let fits = |place: &Place| place.ty.size() >= ty.size() && place.ty.align() >= ty.align();
        let known = self.known_place(|place| place.takes_any_bytes() && fits(place));
        known.unwrap_or_else(|| self.new_slot(ty, false))
    }

    fn scalar_place(&mut self, to_write: bool) -> Place {
        let whole = self.place(|place| place.writable || !to_write);
        self.part_of(whole)
    }

    /// A place that is `wanted`, as any new one must be.
    fn place(&mut self, wanted: impl Fn(&Place) -> bool) -> Place {
        if let Some(place) = self.known_place(&wanted).filter(|_| self.chance(85)) {
            return place;
        }
        let ty = self.program.object_type();
        if self.chance(50) {
            return self.new_slot(ty, false);
        }
        let read_only = Place { writable: false, ..Place::behind(Const::Null.into(), ty) };
        self.new_global(ty, !(wanted(&read_only) && self.chance(40)))
    }

    fn known_place(&self, wanted: impl Fn(&Place) -> bool) -> Option<Place> {
        let places = self.scope.places.iter().chain(&self.program.globals);
        self.dice().pick_any(places.copied().filter(wanted))
    }

    /// A number or vector somewhere in `place`.
    fn part_of(&mut self, place: Place) -> Place {
        let part = if place.typed {
            return place;
        } else if let Type::Array(array) = place.ty
            && array.element.is_scalar()
            && self.chance(2 * self.recipe().vectors)
        {
            return place.at(place.address, Type::vector(array.len, array.element));
        } else if place.ty.is_aggregate() {
            self.element_of(place)
        } else if place.ty.size() > 1 && self.chance(10) {
            // One half, which overlaps an access of the whole.
            let half = place.ty.size() / 2;
            let offset = Const::int(Type::I64, self.dice().pick(&[0, half]).into());
            place.at(
                self.emit(Op::Gep(Gep::bytes(place.address, offset))),
                Type::Int(8 * half as u32),
            )
        } else {
            return place;
        };
        self.scope.places.push(part);
        part
    }

    fn element_of(&mut self, place: Place) -> Place {
        let (mut ty, mut indices) = (place.ty, vec![Const::zero(Type::I32).into()]);
        while ty.is_aggregate() {
            let count = ty.element_count() as u32;
            let position = self.dice().between(0, count - 1);
            indices.push(if matches!(ty, Type::Array(_)) && self.chance(40) {
                let index = self.leaf(self.usual);
                self.below(index, count)
            } else {
                Const::int(Type::I32, position.into()).into()
            });
            ty = ty.element(position.into()).expect("the position is below the count");
        }
        place.at(self.emit(Op::Gep(Gep { source: place.ty, base: place.address, indices })), ty)
    }

    fn new_slot(&mut self, ty: Type, typed: bool) -> Place {
        let address = self.alloca(ty);
        let has_lifetime = self.chance(20);
        let place =
            Place { object: Some(address), typed, has_lifetime, ..Place::behind(address, ty) };
        if has_lifetime {
            self.intrinsic(Intrinsic::LifetimeStart, Type::Void, &[address]);
        }
        if !ty.is_aggregate() {
            let value = self.right_operand(ty, 0);
            self.store_to(place, value);
        } else if self.chance(50) {
            self.fill(place);
        } else {
            let contents = self.new_global(ty, false);
            self.copy(place, contents);
        }
        self.scope.places.push(place);
        place
    }

    fn alloca(&mut self, ty: Type) -> Value {
        self.count_instruction();
        self.f.at_start(self.f.entry()).alloca(ty).into()
    }

    fn new_global(&mut self, ty: Type, writable: bool) -> Place {
        let name = Symbol::new(&format!("g{}", self.program.globals.len()));
        let mut global = Global::new(self.dice().constant(ty));
        (global.constant, global.align) = (!writable, Some(ty.align()));
        if !writable || self.chance(30) {
            global.linking.linkage = Linkage::Internal;
        }
        self.program.module.globals.insert(name, global);
        let place = Place { object: Some(name.into()), writable, ..Place::behind(name.into(), ty) };
        self.program.globals.push(place);
        place
    }
}
