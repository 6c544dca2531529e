//! What a program finds around it: its start and end, and outside functions.

use whittle_interp::foreign::Outside;
use whittle_interp::libc::{Result, Stop, unsupported};
use whittle_ir::{Signature, Type};

use super::control::{Next, check_alignment};
use super::{Machine, fault};
use crate::isa::{RAX, RDI, RDX, RSI, RSP};
use crate::routine::Routine;

/// The work of a function that is not emulated, besides the call and the bytes that it touches.
const LIBRARY_WORK: u64 = 20;

impl Machine<'_> {
    /// Runs the program from its constructors to its destructors, and gives the exit status.
    pub fn run_main(&mut self, args: &[String], outside: &mut dyn Outside) -> Result<u8> {
        let main = self.function("main")?;
        let mut list = Vec::new();
        for arg in args {
            list.extend(self.library_object(&[arg.as_bytes(), &[0]].concat())?.to_le_bytes());
        }
        list.extend([0; 16]);
        let (count, list) = (args.len() as u128, u128::from(self.library_object(&list)?));
        let signature = Signature::new(Type::I8, &[Type::I32, Type::Ptr, Type::Ptr]);
        let mut result = self.construct(outside).and_then(|()| {
            Ok(self.invoke(main, &signature, &[count, list, list + 8 * count + 8], outside)?[0]
                as u8)
        });
        let mut destructors = self.image.destructors.clone();
        loop {
            let status = result.or_else(|stop| match *stop {
                Stop::Exit(status) => Ok(status),
                _ => Err(stop),
            })?;
            match self.libc.next_exit_handler().or_else(|| destructors.pop()) {
                Some(handler) => result = self.invoke_plain(handler, outside).map(|()| status),
                None => return Ok(status),
            }
        }
    }

    pub fn construct(&mut self, outside: &mut dyn Outside) -> Result<()> {
        let mut constructors = self.image.constructors.clone().into_iter();
        constructors.try_for_each(|constructor| self.invoke_plain(constructor, outside))
    }

    fn invoke_plain(&mut self, function: u64, outside: &mut dyn Outside) -> Result<()> {
        self.invoke(function, &Signature::new(Type::Void, &[]), &[], outside).map(drop)
    }

    /// The address of the function with this name.
    pub fn function(&self, name: &str) -> Result<u64> {
        match self.program.definition(name) {
            Some(symbol) => Ok(self.image.symbol(self.program, symbol)),
            None => unsupported(format!("there is no function `{name}` to run")),
        }
    }

    /// Performs a function that has been called or jumped to, and is not in the program.
    pub(super) fn call_elsewhere(
        &mut self,
        address: u64,
        outside: &mut dyn Outside,
    ) -> Result<Next> {
        let routine = self.image.routines.get(&address).cloned();
        let signature = match &routine {
            None | Some(Routine::Unknown(_)) => outside.signature(address),
            _ => None,
        };
        if routine.is_none() && signature.is_none() {
            return fault(format!("this goes to {address:#x}, where there is no instruction"));
        }
        check_alignment(self.reg(RSP).wrapping_add(8))?;
        self.take_steps(1)?;
        self.stats.work += LIBRARY_WORK;
        match (routine, signature) {
            (_, Some(signature)) => {
                self.serve(&signature, &mut |memory, args| outside.call(memory, address, args))?
            }
            (Some(Routine::Library { function, variadic }), _) => {
                return self.call_library(function, variadic, outside);
            }
            (Some(Routine::Helper((result, params, code))), _) => {
                let signature = Signature::new(result, params);
                self.serve(&signature, &mut |_, args| {
                    code(args).map_or_else(|| fault("this divides by zero"), |bits| Ok(vec![bits]))
                })?;
            }
            (Some(Routine::SetJump), _) => {
                self.set_jump(self.reg(RDI))?;
                self.return_int(0)?;
            }
            (Some(Routine::LongJump), _) => {
                let value = self.reg(RSI) as u32;
                self.long_jump(self.reg(RDI))?;
                self.return_int(value.max(1))?;
            }
            (Some(Routine::Unknown(name)), _) => {
                let what = format!(
                    "`{name}` is not defined here, and is not a C function that the emulator knows"
                );
                return unsupported(what);
            }
            (Some(Routine::Code(_)) | None, _) => unreachable!("it is elsewhere, and something"),
        }
        self.leave()
    }

    /// Leaves an `int` as the result, and rubbish elsewhere.
    pub(super) fn return_int(&mut self, value: u32) -> Result<()> {
        self.clobber()?;
        self.set_reg(RAX, 8, self.reg(RDX) << 32 | u64::from(value));
        Ok(())
    }
}
