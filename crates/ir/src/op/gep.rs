use crate::{Const, Type, Value};

/// The operands of a `getelementptr`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gep {
    /// What `base` is taken to point at an array of.
    pub source: Type,
    /// The address to start from.
    pub base: Value,
    /// An index into that array, then one for each level inside `source`.
    pub indices: Vec<Value>,
}

/// What one index of a [`Gep`] adds to the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GepStep {
    /// To a field of a struct: this many bytes.
    Field(u64),
    /// Along an array: `index`, as a signed number, times `stride` bytes.
    Element {
        /// An integer of any width.
        index: Value,
        /// The size of one element.
        stride: u64,
    },
}

impl Gep {
    /// The address `offset` bytes after `base`.
    pub fn bytes(base: impl Into<Value>, offset: impl Into<Value>) -> Gep {
        Gep { source: Type::I8, base: base.into(), indices: vec![offset.into()] }
    }

    /// What each index adds to the address. The steps end early at an index that does not fit the
    /// type, which the verifier rules out.
    pub fn steps(&self) -> impl Iterator<Item = GepStep> {
        let mut current = None;
        self.indices.iter().map_while(move |&index| {
            let element = match current {
                None => self.source,
                Some(Type::Array(sequence) | Type::Vector(sequence)) => sequence.element,
                Some(structure) => {
                    let field = u64::try_from(index.as_lane_int()?.unsigned()).ok()?;
                    current = Some(structure.element(field)?);
                    return Some(GepStep::Field(structure.element_offset(field)));
                }
            };
            current = Some(element);
            Some(GepStep::Element { index, stride: element.size() })
        })
    }

    /// The bytes from `base` to the result, if every index is a constant.
    pub fn constant_offset(&self) -> Option<i64> {
        self.steps().try_fold(0i64, |offset, step| match step {
            GepStep::Field(bytes) => Some(offset.wrapping_add(bytes as i64)),
            GepStep::Element { index: Value::Const(Const::Int(index)), stride } => {
                Some(offset.wrapping_add((index.signed() as i64).wrapping_mul(stride as i64)))
            }
            GepStep::Element { .. } => None,
        })
    }
}
