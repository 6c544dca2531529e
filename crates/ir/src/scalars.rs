//! A value of any type as a flat list of scalars, one for each lane or field at any depth.

use std::ops::Range;

use crate::Type;

impl Type {
    /// The offset and type of each scalar or whole vector in this, in order.
    ///
    /// ```
    /// # use whittle_ir::Type;
    /// let ty = Type::structure(vec![Type::I8, Type::array(2, Type::I32)]);
    /// assert_eq!(Vec::from_iter(ty.leaves()), [(0, Type::I8), (4, Type::I32), (8, Type::I32)]);
    /// assert_eq!((ty.scalar_count(), ty.scalars_at(&[1])), (3, 1..3));
    /// ```
    pub fn leaves(self) -> impl Iterator<Item = (u64, Type)> {
        // The aggregates around the next leaf, each with its offset and its next index.
        let (mut whole, mut around) = (Some((0, self)), Vec::<(u64, Type, u64)>::new());
        std::iter::from_fn(move || {
            loop {
                let (offset, ty) = match whole.take() {
                    Some(whole) => whole,
                    None => {
                        let (start, aggregate, index) = around.pop()?;
                        let Some(element) = aggregate.element(index) else { continue };
                        around.push((start, aggregate, index + 1));
                        (start + aggregate.element_offset(index), element)
                    }
                };
                if !ty.is_aggregate() {
                    return (ty != Type::Void).then_some((offset, ty));
                } else if ty.size() > 0 {
                    around.push((offset, ty, 0));
                }
            }
        })
    }

    /// The type of each scalar in this.
    pub fn scalar_types(self) -> impl Iterator<Item = Type> {
        self.leaves().flat_map(|(_, leaf)| std::iter::repeat_n(leaf.lane(), leaf.scalar_count()))
    }

    /// Which of its scalars the indices of an `extractvalue` lead to.
    ///
    /// # Panics
    /// If they lead nowhere.
    pub fn scalars_at(self, path: &[u32]) -> Range<usize> {
        let (mut start, mut ty) = (0, self);
        for &index in path {
            let element = ty.element(index.into()).expect("the path leads somewhere");
            start += match ty {
                Type::Struct(structure) => {
                    structure.fields[..index as usize].iter().map(|it| it.scalar_count()).sum()
                }
                _ => index as usize * element.scalar_count(),
            };
            ty = element;
        }
        start..start + ty.scalar_count()
    }
}
