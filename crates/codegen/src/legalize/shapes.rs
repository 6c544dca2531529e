//! What types are made of, and how much of that a function may have.

use whittle_ir::{Diagnostic, Function, Type};

/// The most scalars in the vector, struct and array operands and results of one function.
const SCALAR_LIMIT: usize = 1 << 22;

/// The type of each field, element or lane.
pub(super) fn elements(ty: Type) -> impl Iterator<Item = Type> {
    (0..).map_while(move |index| ty.element(index))
}

/// Refuses a function in which a little text stands for a vast number of scalars.
pub(super) fn check_size(f: &Function) -> Result<(), Diagnostic> {
    let mut total = 0;
    let mut count = |ty: Type, span| {
        if ty.is_scalar() || ty == Type::Void {
            return Ok(());
        }
        total += ty.scalar_count();
        if total > SCALAR_LIMIT {
            let message = format!(
                "the vectors, structs and arrays that {} computes with come to more than the \
                 limit of {SCALAR_LIMIT} scalars",
                f.name()
            );
            return Err(Diagnostic::new(span, message).with_help("keep large ones in memory"));
        }
        Ok(())
    };
    for slot in f.signature().params.iter().chain([&f.signature().result]) {
        count(slot.ty, f.span)?;
    }
    for inst in f.insts() {
        let span = f.span_of(inst);
        for operand in f[inst].operands() {
            count(f.type_of(operand), span)?;
        }
        count(f.type_of(inst), span)?;
    }
    Ok(())
}
