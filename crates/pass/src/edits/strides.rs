//! Loading the lanes of a vector from places that are a fixed step apart.

use crate::{BinOp, Builder, CastOp, Const, Function, Inst, Int, Op, Type, Value, offset_pointer};

/// How a load or a store moves on from one trip to the next, if a vector can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// By one element. It is the only kind that a store may have.
    Dense,
    /// Not at all.
    Still,
    /// By so many elements, which come to no more than a word. The vector reads those between
    /// too, and so may do the loop's last trip only if there is another.
    Sparse(u64),
    /// By so many bytes. Each lane takes a load of its own.
    Far(u64),
}

impl Stride {
    /// The stride of `inst`, if it is a load or a store whose address grows by `step` on each trip.
    pub fn of(f: &Function, inst: Inst, step: i128) -> Option<Stride> {
        let step = u64::from(u32::try_from(step).ok()?);
        match f[inst] {
            Op::Store { value, .. } if f.type_of(value).bits() == 8 * step => Some(Stride::Dense),
            Op::Load { ty, .. } if ty.bits() == 8 * ty.size() => match step {
                0 => Some(Stride::Still),
                _ if step < ty.size() => None,
                _ if step == ty.size() => Some(Stride::Dense),
                2 | 4 | 8 => Some(Stride::Sparse(step / ty.size())),
                _ => Some(Stride::Far(step)),
            },
            _ => None,
        }
    }

    /// About how many instructions it takes for `lanes` of this `size`, in registers of so many `bytes`.
    pub fn cost(self, size: u64, lanes: u64, bytes: u64) -> u64 {
        let registers = |lanes: u64| (lanes * size).div_ceil(bytes);
        match self {
            Stride::Dense => registers(lanes),
            Stride::Still => 2,
            Stride::Sparse(count) => (2 + u64::from(size < 4)) * registers(count * lanes),
            Stride::Far(_) if size == 8 => lanes + registers(lanes),
            Stride::Far(_) => 3 * lanes,
        }
    }

    /// At least the number of bytes that an access with this `step` covers in so many `trips`.
    pub fn span(build: &mut Builder, step: i128, trips: Value) -> Value {
        const WIDEST_LANE: i128 = 8;
        match step {
            0 => Const::int(Type::I64, WIDEST_LANE).into(),
            _ => build.binary(BinOp::Mul, trips, Const::int(Type::I64, step)).into(),
        }
    }

    /// The operation that gives what `load` does on so many trips, one in each of the `lanes`, if the
    /// first reads `address`. What that needs is built.
    ///
    /// # Panics
    /// If `load` is not one.
    pub fn load(self, build: &mut Builder, load: Inst, address: Value, lanes: u64) -> Op {
        let Op::Load { ty, access, .. } = build.function()[load] else { panic!("this is no load") };
        // Lanes get into a vector by way of integers.
        let (wide, bits) = (Type::vector(lanes, ty), Type::Int(ty.bits() as u32));
        let empty = Const::Poison(wide.with_lane(bits)).into();
        let read = |build: &mut Builder, ty, offset| {
            let address = offset_pointer(build, address, offset);
            Value::from(build.insert(Op::Load { ty, address, access }))
        };
        let pick = |build: &mut Builder, left, step| {
            let right = Const::Poison(build.function().type_of(left)).into();
            let mask = (0..lanes).map(|lane| Some((lane * step) as u32)).collect();
            Value::from(build.insert(Op::Shuffle { left, right, mask }))
        };
        let gather = |build: &mut Builder, count, step| {
            (0..count).fold(empty, |vector, lane: u64| {
                let (element, index) =
                    (read(build, bits, lane * step), Int::new(64, lane.into()).into());
                build.insert(Op::InsertElement { vector, element, index }).into()
            })
        };
        let all = match self {
            Stride::Dense => return Op::Load { ty: wide, address, access },
            Stride::Still => {
                let first = gather(build, 1, 0);
                pick(build, first, 0)
            }
            Stride::Sparse(count) => {
                let all = read(build, Type::vector(count * lanes, bits), 0);
                pick(build, all, count)
            }
            Stride::Far(step) => gather(build, lanes, step),
        };
        Op::Cast(CastOp::Bitcast, all, wide)
    }
}
