//! The intrinsics that touch memory or the stack, or that stop the program.

use whittle_ir::Intrinsic;

use super::{Machine, Noticed, World};
use crate::memory::{Kind, State};
use crate::program::{BYTES_PER_STEP, Operand};
use crate::scalar::{Scalar, lane_width, signed};
use crate::stop::{Result, abort, undefined};

impl Machine<'_> {
    /// Performs one, and gives its result if it has one.
    pub(super) fn effect(
        &mut self,
        world: &mut dyn World,
        which: Intrinsic,
        args: &[Operand],
    ) -> Result<Option<Scalar>> {
        use Intrinsic::*;
        if which == Barrier {
            return Ok(None);
        }
        let cx = self.context();
        let arg = |index: usize| args.get(index).map_or(Scalar::new(0), |arg| *self.get(arg.reg));
        let (first, second, third, volatile) = (arg(0), arg(1), arg(2), arg(3).bits != 0);
        match which {
            Memcpy | Memmove | Memset => {
                let size = u64::try_from(cx.definite(&third, "the length")?).unwrap_or(u64::MAX);
                match which {
                    Memset => self.fill(first, second, size)?,
                    _ => self.copy(first, second, size, which == Memmove)?,
                }
                let accesses = [(second, false), (first, true)];
                for &(pointer, writes) in &accesses[usize::from(which == Memset)..] {
                    if volatile && size > 0 {
                        let address = pointer.bits as u64;
                        let access =
                            Noticed { writes, volatile, address, size, ..Noticed::default() };
                        world.notice(self, access)?;
                    }
                }
            }
            LifetimeStart | LifetimeEnd => {
                let slot = self.memory.slot_at(first.bits as u64).filter(|_| !first.is_poison());
                let garbage = self.memory.garbage;
                if let Some(object) = slot.map(|slot| &mut self.memory.objects[slot])
                    && object.kind == Kind::Stack
                    && object.state != State::Dead
                {
                    object.state =
                        if which == LifetimeStart { State::Live } else { State::Dormant };
                    object.contents.reset(object.size as usize, garbage);
                    self.steps += object.size / (16 * BYTES_PER_STEP);
                }
            }
            VaStart => self.start_variadic(first)?,
            VaCopy => self.copy(first, second, self.list_kind().bytes(), true)?,
            VaEnd => {}
            StackSave => return Ok(Some((self.stack.len() as u64).into())),
            StackRestore => {
                let len = cx.definite(&first, "the saved stack")?;
                if !(self.frame().stack_len as u128..=self.stack.len() as u128).contains(&len) {
                    return undefined("this restores a stack that the function has not saved");
                }
                self.pop_objects(len as usize);
            }
            Assume if cx.definite(&first, "the assumption")? == 0 => {
                return undefined("the condition given to `llvm.assume` is false");
            }
            Assume => {}
            Trap => return abort("the program reaches `llvm.trap`"),
            LoadRelative => {
                let table = cx.definite(&first, "the table")? as u64;
                let offset = signed(cx.definite(&second, "the offset")?, lane_width(args[1].ty));
                let entry = table.wrapping_add(offset as u64);
                let distance = self.read_integer(entry, 4)?;
                // Objects are further apart here than the 32 bits of an entry can say.
                let near = table.wrapping_add(distance as i32 as u64);
                let target =
                    self.program.relative_target(entry).filter(|&it| it as u32 == near as u32);
                return Ok(Some(target.unwrap_or(near).into()));
            }
            _ => unreachable!("`llvm.{which}` only computes"),
        }
        Ok(None)
    }
}
