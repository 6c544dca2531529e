//! Types, and how they lie in memory on a 64-bit little-endian machine.

use std::fmt;

use crate::{Intern, Name};

/// The type of a value.
///
/// ```
/// # use whittle_ir::Type;
/// let pair = Type::structure(vec![Type::I8, Type::I64]);
/// assert_eq!(pair.to_string(), "{ i8, i64 }");
/// assert_eq!((pair.size(), pair.element_offset(1)), (16, 8));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Type {
    /// No value: the type of a `store`, or of a call that returns nothing.
    Void,
    /// An integer of 1 to 128 bits. It is neither signed nor unsigned: instructions are.
    Int(u32),
    /// A 32-bit IEEE 754 number.
    Float,
    /// A 64-bit IEEE 754 number.
    Double,
    /// An address.
    Ptr,
    /// `<4 x i32>`: lanes that one instruction works on at once.
    Vector(Intern<Sequence>),
    /// `[4 x i32]`
    Array(Intern<Sequence>),
    /// `{ i32, ptr }`, or `%name`
    Struct(Intern<Struct>),
}

/// What a vector or array type holds.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    /// The type of each element.
    pub element: Type,
    /// How many elements there are.
    pub len: u64,
    layout: Layout,
}

/// What a struct type holds.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Struct {
    /// [`Name::None`] for a struct that is spelled out wherever it is used.
    pub name: Name,
    /// The type of each field.
    pub fields: Vec<Type>,
    /// Whether there is no padding between fields.
    pub packed: bool,
    offsets: Vec<u64>,
    layout: Layout,
}

/// Computed once, when a type is made. Sums saturate, so that the parser can refuse a huge type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Layout {
    size: u64,
    align: u64,
    parts: u64,
    scalars: usize,
    depth: u32,
}

impl Layout {
    fn of_bits(bits: u64) -> Layout {
        let size = bits.div_ceil(8).next_power_of_two();
        Layout { size, align: size, parts: 0, scalars: 1, depth: 0 }
    }
}

impl Type {
    /// The type of a condition.
    pub const I1: Type = Type::Int(1);
    /// A byte.
    pub const I8: Type = Type::Int(8);
    /// C's `short`.
    pub const I16: Type = Type::Int(16);
    /// C's `int`.
    pub const I32: Type = Type::Int(32);
    /// As wide as a pointer.
    pub const I64: Type = Type::Int(64);
    /// The widest integer.
    pub const I128: Type = Type::Int(128);

    /// `<lanes x element>`
    pub fn vector(lanes: u64, element: Type) -> Type {
        let layout = Layout { scalars: lanes as usize, ..Layout::of_bits(lanes * element.bits()) };
        Type::Vector(Intern::new(Sequence { element, len: lanes, layout }))
    }

    /// `[len x element]`
    pub fn array(len: u64, element: Type) -> Type {
        let each = element.layout();
        let layout = Layout {
            size: each.size.saturating_mul(len),
            align: each.align,
            parts: each.parts.saturating_add(1).saturating_mul(len),
            scalars: each.scalars.saturating_mul(len as usize),
            depth: each.depth + 1,
        };
        Type::Array(Intern::new(Sequence { element, len, layout }))
    }

    /// `{ fields }`
    pub fn structure(fields: Vec<Type>) -> Type {
        Type::named_structure(Name::None, fields, false)
    }

    /// `%name = type { fields }`, or `<{ fields }>` if it is packed.
    pub fn named_structure(name: Name, fields: Vec<Type>, packed: bool) -> Type {
        Type::aligned_structure(name, fields, packed, Type::align)
    }

    /// The same, in a module where each field has the alignment that `align_of` gives.
    pub(crate) fn aligned_structure(
        name: Name,
        fields: Vec<Type>,
        packed: bool,
        align_of: impl Fn(Type) -> u64,
    ) -> Type {
        let pad = |size: u64, align| size.checked_next_multiple_of(align).unwrap_or(u64::MAX);
        let mut layout = Layout { size: 0, align: 1, parts: 0, scalars: 0, depth: 1 };
        let mut offsets = Vec::with_capacity(fields.len());
        for &field in &fields {
            let (align, field) = (if packed { 1 } else { align_of(field) }, field.layout());
            let offset = pad(layout.size, align);
            offsets.push(offset);
            layout = Layout {
                size: offset.saturating_add(field.size),
                align: layout.align.max(align),
                parts: layout.parts.saturating_add(field.parts).saturating_add(1),
                scalars: layout.scalars.saturating_add(field.scalars),
                depth: layout.depth.max(field.depth + 1),
            };
        }
        layout.size = pad(layout.size, layout.align);
        Type::Struct(Intern::new(Struct { name, fields, packed, offsets, layout }))
    }

    /// Whether this is one integer (not a vector of them).
    #[inline]
    pub fn is_int(self) -> bool {
        matches!(self, Type::Int(_))
    }

    /// Whether this is `float` or `double` (not a vector of them).
    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Type::Float | Type::Double)
    }

    /// Whether this is an integer, a floating-point number or a pointer.
    #[inline]
    pub fn is_scalar(self) -> bool {
        matches!(self, Type::Int(_) | Type::Float | Type::Double | Type::Ptr)
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub fn is_aggregate(self) -> bool {
        matches!(self, Type::Array(_) | Type::Struct(_))
    }

    /// The number of lanes, if this is a vector.
    #[inline]
    pub fn lanes(self) -> Option<u64> {
        match self {
            Type::Vector(vector) => Some(vector.len),
            _ => None,
        }
    }

    /// The type of one lane of a vector; any other type is its own.
    #[inline]
    pub fn lane(self) -> Type {
        match self {
            Type::Vector(vector) => vector.element,
            _ => self,
        }
    }

    /// A type of the same shape as this, with lanes of type `lane`.
    pub fn with_lane(self, lane: Type) -> Type {
        self.lanes().map_or(lane, |lanes| Type::vector(lanes, lane))
    }

    /// The bits in a scalar or vector; 0 for any other type.
    #[inline]
    pub fn bits(self) -> u64 {
        let each = match self.lane() {
            Type::Int(width) => width.into(),
            Type::Float => 32,
            Type::Double | Type::Ptr => 64,
            Type::Void | Type::Vector(_) | Type::Array(_) | Type::Struct(_) => 0,
        };
        each * self.lanes().unwrap_or(1)
    }

    /// The bytes from one element of an array of this type to the next: C's `sizeof`.
    #[inline]
    pub fn size(self) -> u64 {
        self.layout().size
    }

    /// The bytes that a load or store touches: 3 for `i24`, whose [`size`](Type::size) is 4.
    #[inline]
    pub fn store_size(self) -> u64 {
        if self.is_aggregate() { self.size() } else { self.bits().div_ceil(8) }
    }

    /// The natural alignment, in bytes.
    pub fn align(self) -> u64 {
        self.layout().align
    }

    /// How many fields, elements or lanes this has; 0 for a scalar.
    #[inline]
    pub fn element_count(self) -> u64 {
        match self {
            Type::Vector(sequence) | Type::Array(sequence) => sequence.len,
            Type::Struct(structure) => structure.fields.len() as u64,
            _ => 0,
        }
    }

    /// The type of a field, element or lane, if there is one at `index`.
    #[inline]
    pub fn element(self, index: u64) -> Option<Type> {
        match self {
            _ if index >= self.element_count() => None,
            Type::Vector(sequence) | Type::Array(sequence) => Some(sequence.element),
            Type::Struct(structure) => Some(structure.fields[index as usize]),
            _ => None,
        }
    }

    /// The byte at which a field of a struct or an element of an array starts.
    ///
    /// # Panics
    /// If this is neither: the lanes of a vector are packed bit by bit.
    #[inline]
    pub fn element_offset(self, index: u64) -> u64 {
        match self {
            Type::Array(array) => array.element.size() * index,
            Type::Struct(structure) => structure.offsets[index as usize],
            _ => panic!("`{self}` is not a struct or an array"),
        }
    }

    /// The type that the indices of an `extractvalue` lead to, if they lead anywhere.
    pub fn at_path(self, path: &[u32]) -> Option<Type> {
        path.iter().try_fold(self, |ty, &at| ty.element(at.into()).filter(|_| ty.is_aggregate()))
    }

    /// Whether one atomic operation can read or write it: it is a scalar with no padding.
    pub(crate) fn can_be_atomic(self) -> bool {
        self.is_scalar() && self.bits() == 8 * self.size()
    }

    /// How many scalars this has: one for each lane or field, at any depth.
    #[inline]
    pub fn scalar_count(self) -> usize {
        self.layout().scalars
    }

    /// The fields and elements at any depth.
    pub(crate) fn parts(self) -> u64 {
        self.layout().parts
    }

    /// How deep structs and arrays nest in this.
    pub(crate) fn depth(self) -> u32 {
        self.layout().depth
    }

    #[inline]
    fn layout(self) -> Layout {
        match self {
            Type::Void => Layout { size: 0, align: 1, parts: 0, scalars: 0, depth: 0 },
            Type::Vector(sequence) | Type::Array(sequence) => sequence.layout,
            Type::Struct(structure) => structure.layout,
            scalar => Layout::of_bits(scalar.bits()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Void => out.write_str("void"),
            Type::Int(width) => write!(out, "i{width}"),
            Type::Float => out.write_str("float"),
            Type::Double => out.write_str("double"),
            Type::Ptr => out.write_str("ptr"),
            Type::Vector(vector) => write!(out, "<{} x {}>", vector.len, vector.element),
            Type::Array(array) => write!(out, "[{} x {}]", array.len, array.element),
            Type::Struct(literal) if literal.name == Name::None => Struct::fmt(literal, out),
            Type::Struct(named) => write!(out, "%{}", named.name),
        }
    }
}

debug_as_display!(Type);

/// Displays the fields, whether or not the struct has a name.
impl fmt::Display for Struct {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        crate::display::braces(out, self.packed, &self.fields)
    }
}
