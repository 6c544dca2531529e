//! Runs an input, in the same way on both sides.

use whittle_ir::Type;

use super::inputs::Call;
use super::scene::Scene;
use crate::machine::{Departure, Machine, World};
use crate::scalar::Scalar;
use crate::stop::{Result, Stop};

/// The world of one side of a comparison, which is told how each call of an input ends.
pub(super) trait Audience<'a>: World {
    /// The constructors are done, and the calls are about to be made.
    fn begin(&mut self, scene: &'a Scene<'a>);

    fn returned(&mut self, machine: &mut Machine, ty: Type, result: Vec<Scalar>) -> Result<()>;

    /// `call` has been left, as an outside call did not come back.
    fn left(&mut self, machine: &mut Machine, call: &Call, how: Departure) -> Result<()>;
}

/// Makes the calls of a scene. Without any, it only shows what memory holds at first.
pub(super) fn play<'a>(
    machine: &mut Machine,
    audience: &mut impl Audience<'a>,
    scene: &'a Scene<'a>,
) -> Result<()> {
    let Scene { survey, input, .. } = scene;
    if survey.whole_program {
        return Err(Stop::Exit(machine.run_main(audience, &[])?).into());
    }
    machine.construct(audience)?;
    scene.set_up(machine);
    audience.begin(scene);
    if input.calls.is_empty() {
        return audience.returned(machine, Type::Void, Vec::new());
    }
    for call in &input.calls {
        let function = survey.entries[call.entry].function;
        let args = scene.arguments(machine, call);
        match machine.invoke(audience, machine.program.address(function.name()), &args) {
            Ok(result) => audience.returned(machine, function.result_type(), result)?,
            Err(stop) => {
                let how = machine.departure.take().ok_or(stop)?;
                machine.depart(how)?;
                audience.left(machine, call, how)?;
                if how == Departure::Hang {
                    break;
                }
            }
        }
    }
    Ok(())
}
